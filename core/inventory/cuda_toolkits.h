#pragma once

#include "core/binary/binaries.h"
#include "core/machine/machine.h"
#include "core/model/environment.h"
#include "core/model/inventory.h"

namespace envscope {

/// Newest first.
std::vector<CudaToolkit> findCudaToolkits(const Machine& machine, const Binaries& binaries);
QString defaultToolkitsFolder(const Machine& machine);
/// From CUDA 13, the DLLs lie in a folder for their processor. With none given, those of each are listed.
QStringList toolkitDllFolders(const QString& toolkit, Architecture processor = Architecture::Unknown);
/// Where NVIDIA's pip packages keep the DLLs for an environment's processor.
QStringList nvidiaWheelFolders(const Disk& disk, const Environment& environment);

} // namespace envscope
