#pragma once

#include "core/base/message.h"
#include "core/model/hardware.h"
#include "core/model/kernel_target.h"

#include <QVersionNumber>

namespace envscope {

/// Whether a build's kernels run on one card.
enum class KernelFit { NotKnown, Runs, NeedsNewerDriver, NoKernels };

/// `cuda` is the release that compiled the kernels: a card that only PTX serves needs that release's driver.
KernelFit kernelFit(const std::vector<KernelTarget>& kernels, const QString& cuda, int capability,
                    const QVersionNumber& driver);

/// Such as "5.0, 6.0, 9.0a, and from 8.0 up through PTX".
Message describe(const std::vector<KernelTarget>& kernels);

/// The cards that a value of CUDA_VISIBLE_DEVICES leaves. CUDA stops at the first entry that names none.
std::vector<Gpu> visibleGpus(const std::vector<Gpu>& gpus, const std::optional<QString>& visibleDevices);

} // namespace envscope
