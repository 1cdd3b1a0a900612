#pragma once

#include "core/machine/disk.h"

namespace envscope {

/// The `depends` of a record in `conda-meta`. Reading stops there, since the list of files that follows can
/// be many megabytes. Empty if the record is damaged before that point.
QStringList readCondaDepends(const Disk& disk, const QString& record);

} // namespace envscope
