#include "core/model/gpu_use.h"
#include "core/rules/other_gpu_advice.h"
#include "core/rules/rule.h"

namespace envscope {
namespace {

Diagnoses inspectGpuOtherMaker(const Case& subject) {
    const Inventory& inventory = subject.inventory();
    Diagnoses found;
    for (const Build* build : subject.builds()) {
        const bool isForAmd = build->accelerator == Accelerator::Rocm;
        if ((!isForAmd && build->accelerator != Accelerator::Xpu) || inventory.cards.empty() ||
            !cardsFor(*build, inventory).empty())
            continue;
        const Argument maker = as::text(makerOf(isForAmd ? Vendor::Amd : Vendor::Intel));
        found.push_back(
            {{.severity = Severity::Warning,
              .culprit = build->folder,
              .title = Message::tr("This %1 is built for %2's cards, and this computer has none")
                           .arg(as::package(build->module), maker),
              .explanation = Message::tr("A build for %1 cannot use the %2, and so runs on the CPU.")
                                 .arg(as::text(platformOf(*build)), nameOf(inventory.cards.back())),
              .module = build->module,
              .fixes = buildForThisMachine(subject, *build)},
             "build of " + build->module});
    }
    return found;
}

} // namespace

extern const Rule gpuOtherMaker{"gpu-other-maker", Family::Gpu, Systems::Both, inspectGpuOtherMaker};

} // namespace envscope
