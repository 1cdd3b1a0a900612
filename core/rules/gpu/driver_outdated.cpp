#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/gpu_fit.h"
#include "core/rules/common_fixes.h"
#include "core/rules/gpu_advice.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace envscope {
namespace {

/// Null if the driver will do.
QVersionNumber driverWanted(const Case& subject, const Build& build) {
    const QVersionNumber driver = subject.inventory().driverVersion();
    if (QVersionNumber minimum = minimumDriverFor(build.cuda); driver < minimum)
        return minimum;
    const std::optional<CudaRelease> release = cudaRelease(build.cuda);
    const VisibleGpus visible = subject.visibleGpus();
    const auto count = std::ranges::count_if(visible.cards, [&](const Gpu& gpu) {
        return kernelFit(build.kernels, build.cuda, capabilityNumber(gpu.computeCapability), driver) ==
               KernelFit::NeedsNewerDriver;
    });
    const bool needsPtx = count > 0 && (visible.isSure || count == std::ssize(visible.cards));
    return needsPtx && release ? release->driver : QVersionNumber();
}

Diagnoses inspectDriverOutdated(const Case& subject) {
    const Inventory& inventory = subject.inventory();
    Diagnoses found;
    // NVIDIA's forward-compatibility package lets a newer CUDA run on an old driver.
    if (subject.disk().realPath(inventory.driverDll).contains(u"/compat/") ||
        inventory.driverVersion().isNull() || inventory.lacksNvidiaCard())
        return found;
    for (const Build* build : subject.builds()) {
        const QVersionNumber wanted = driverWanted(subject, *build);
        if (wanted.isNull())
            continue;
        const bool canUpdate = std::ranges::all_of(inventory.gpus(), [&](const Gpu& gpu) {
            return canHaveDriver(capabilityNumber(gpu.computeCapability), wanted);
        });
        Finding finding{
            .culprit = inventory.driverDll.isEmpty() ? inventory.driverName() : inventory.driverDll,
            .title = Message::tr("The NVIDIA driver (%1) is too old")
                         .arg(as::version(inventory.nvidia.value_or(NvidiaDriver()).version)),
            .explanation = Message::tr("This %1 is built for CUDA %2, and needs driver %3 or later.")
                               .arg(as::package(build->module), as::version(build->cuda),
                                    as::version(inventory.driverText(wanted))),
            .module = build->module};
        if (build->module == u"torch")
            finding.fixes = torchForThisMachine(subject);
        if (canUpdate) {
            Fix update = fixes::installNvidiaDriver();
            update.title = Message::tr("Update the NVIDIA driver");
            std::erase_if(finding.fixes, [&](const Fix& fix) { return fix.url() == update.url(); });
            finding.fixes.insert(finding.fixes.begin(), update);
        } else {
            finding.explanation += Message::tr("NVIDIA makes no driver that new for this card.");
        }
        if (finding.fixes.empty())
            finding.fixes = {advice(
                Message::tr("Install a %1 that is built for an older CUDA").arg(as::package(build->module)),
                Message::tr("Its release notes name the CUDA of each release."))};
        // Where no update exists, the cure is another build, as it is for a card with no kernels.
        found.push_back({finding, canUpdate ? QString("driver") : QString("build of " + build->module)});
    }
    return found;
}

} // namespace

extern const Rule driverOutdated{"driver-outdated", Family::Gpu, Systems::Both, inspectDriverOutdated};

} // namespace envscope
