#pragma once

#include "core/machine/disk.h"

namespace envscope {

/// Reads JSON as VS Code writes it, with comments and with commas before closing brackets. Empty if there is
/// no such file. One that is broken leaves a notice too.
QJsonObject readCommentedJson(const Disk& disk, const QString& path);

} // namespace envscope
