#pragma once

#include "core/base/message.h"
#include "core/model/hardware.h"
#include "core/model/trace.h"

#include <QVersionNumber>

namespace envscope {

/// Whether a build's kernels run on one card.
enum class KernelFit { NotKnown, Runs, NeedsNewerDriver, NoKernels };

/// `cuda` is the release that compiled the kernels: a card that only PTX serves needs that release's driver.
KernelFit kernelFit(const std::vector<KernelTarget>& kernels, const QString& cuda, int capability,
                    const QVersionNumber& driver);

/// Such as "5.0, 6.0, 9.0a, and from 8.0 up through PTX".
Message describe(const std::vector<KernelTarget>& kernels);

/// For a build that makes its kernels as it runs, the oldest card that it takes; 0 for any other build.
int oldestCapabilityOf(const Build& build);

struct VisibleGpus {
    std::vector<Gpu> cards;
    /// If not, some of these are visible, and nothing tells which.
    bool isSure = true;
};

/// The cards that a value of CUDA_VISIBLE_DEVICES leaves. CUDA stops at the first entry that names none.
/// `order` is CUDA_DEVICE_ORDER.
VisibleGpus visibleGpus(std::vector<Gpu> gpus, const std::optional<QString>& visibleDevices,
                        const QString& order = {});

} // namespace envscope
