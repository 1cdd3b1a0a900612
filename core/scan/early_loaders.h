#pragma once

#include "core/imports/process/python_process.h"
#include "core/inventory/package_index.h"

namespace envscope {

/// The packages whose import could put another C++ or OpenMP runtime in the place of the one that `imports`
/// use. They are found by their files: a copy that keeps the runtime's own name. Each is given as the modules
/// to import: the package, and then the extension beside that copy.
std::vector<QStringList> findEarlyLoaders(const PythonProcess& python, const PackageIndex& index,
                                          const std::vector<ImportResult>& imports);

} // namespace envscope
