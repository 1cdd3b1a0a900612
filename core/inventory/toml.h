#pragma once

#include "core/machine/disk.h"

namespace envscope {

/// Throws InputError.
QJsonObject parseToml(const QString& text);
/// Empty if there is no such file. One that is not TOML leaves a notice too.
QJsonObject readToml(const Disk& disk, const QString& path);

} // namespace envscope
