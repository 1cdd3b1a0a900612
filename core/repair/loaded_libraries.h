#pragma once

#include "core/machine/disk.h"
#include "core/model/scan.h"

namespace envscope {

/// Sets a real run's count of the libraries that were as predicted, and lists those that were other copies.
/// `loaded` has the files that its process really had.
void compareLibraries(const Disk& disk, const ImportResult& import, const QStringList& loaded, RealRun& real);

} // namespace envscope
