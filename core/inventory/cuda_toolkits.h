#pragma once

#include "core/binary/binaries.h"
#include "core/machine/machine.h"
#include "core/model/environment.h"
#include "core/model/inventory.h"

namespace envscope {

/// Newest first.
std::vector<CudaToolkit> findCudaToolkits(const Machine& machine, const Binaries& binaries);
QString defaultToolkitsFolder(const Machine& machine);
/// CUDA 13 moved its DLLs from `bin` to `bin\x64`.
QStringList toolkitDllFolders(const QString& toolkit);
/// Where NVIDIA's pip packages keep their DLLs in an environment.
QStringList nvidiaWheelFolders(const Disk& disk, const Environment& environment);

} // namespace envscope
