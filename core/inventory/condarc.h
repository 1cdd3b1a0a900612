#pragma once

#include "core/machine/disk.h"

namespace envscope {

/// The folders in which a settings file of conda or mamba has them keep environments, as they are written.
/// Empty if there is no such file. One that conda could not use leaves a notice too.
QStringList readEnvsDirs(const Disk& disk, const QString& path);

} // namespace envscope
