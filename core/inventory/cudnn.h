#pragma once

#include "core/binary/binaries.h"
#include "core/machine/machine.h"
#include "core/model/environment.h"
#include "core/model/inventory.h"

namespace envscope {

/// The files that programs link to: `cudnn64_N.dll`, or `libcudnn.so.N`.
QStringList cudnnStubsIn(const Disk& disk, const QString& folder);
/// Of a stub or a part. It is only the major where nothing states more.
QVersionNumber cudnnVersionOf(const Disk& disk, const Binaries& binaries, const QString& dll);

/// Copies from NVIDIA's installer, in toolkits, in System32 and on PATH.
std::vector<LibraryCopy> findMachineCudnn(const Machine& machine, const Binaries& binaries,
                                          const std::vector<CudaToolkit>& toolkits);
/// Copies that wheels and conda packages brought into an environment.
std::vector<LibraryCopy> findEnvironmentCudnn(const Disk& disk, const Binaries& binaries,
                                              const Environment& environment);

} // namespace envscope
