#pragma once

#include "core/binary/binaries.h"
#include "core/machine/machine.h"
#include "core/model/environment.h"
#include "core/model/inventory.h"

namespace envscope {

/// The copies of `cudart` in toolkits, in System32 and on the library path.
std::vector<LibraryCopy> findMachineCudaRuntimes(const Machine& machine, const Binaries& binaries,
                                                 const std::vector<CudaToolkit>& toolkits);
/// Those that wheels and conda packages brought into an environment.
std::vector<LibraryCopy> findEnvironmentCudaRuntimes(const Disk& disk, const Binaries& binaries,
                                                     const Environment& environment);

} // namespace envscope
