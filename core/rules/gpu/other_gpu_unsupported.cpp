// The rule gpu-unsupported, for AMD's and Intel's cards.

#include "core/knowledge/other_gpus.h"
#include "core/model/gpu_use.h"
#include "core/rules/common_fixes.h"
#include "core/rules/other_gpu_advice.h"
#include "core/rules/rule.h"
#include "core/rules/torch_of.h"

#include <algorithm>

namespace envscope {
namespace {

const QString overrideVariable = "HSA_OVERRIDE_GFX_VERSION";

std::vector<Fix> otherBuilds(const Case& subject, const Build& torch) {
    std::vector<Fix> cures = buildForThisMachine(subject, torch);
    if (!subject.os().isLinux())
        cures.push_back(fixes::openPage(Message::tr("Use the card through torch-directml"),
                                        "https://learn.microsoft.com/windows/ai/directml/pytorch-windows"));
    return cures;
}

Diagnoses inspectAmd(const Case& subject, const Build& torch, const std::vector<Card>& cards) {
    const bool isOverridden = subject.os().isLinux() && !subject.variable(overrideVariable).isEmpty();
    const auto lacksKernels = [&](const Card& card) {
        return !card.target.isEmpty() && !torch.amdTargets.contains(card.target);
    };
    if (torch.amdTargets.isEmpty() || isOverridden || !std::ranges::all_of(cards, lacksKernels))
        return {};
    const Card& card = cards.front();
    std::vector<Fix> cures = otherBuilds(subject, torch);
    // The chips of this one generation share an instruction set.
    if (subject.os().isLinux() && card.target.startsWith(u"gfx103") && torch.amdTargets.contains("gfx1030"))
        cures.insert(cures.begin(), fixes::setVariable(overrideVariable, "10.3.0"));
    return {{{.culprit = torch.folder,
              .title = Message::tr("This torch has no kernels for the %1").arg(nameOf(card)),
              .explanation = Message::tr("That card is a %1, and this ROCm build is for %2.")
                                 .arg(as::text(card.target), as::text(torch.amdTargets.join(", "))),
              .module = torch.module,
              .fixes = cures},
             "build of torch"}};
}

Diagnoses inspectIntel(const Case& subject, const Build& torch, const std::vector<Card>& cards) {
    const auto isUnsupported = [&](const Card& card) {
        const std::optional<GpuModel> model = modelOf(card);
        return model && !model->hasTorchOn(subject.os());
    };
    if (!std::ranges::all_of(cards, isUnsupported))
        return {};
    return {{{.severity = Severity::Warning,
              .culprit = torch.folder,
              .title = Message::tr("torch for XPU does not support the %1").arg(nameOf(cards.front())),
              .explanation = Message::tr(
                  "It is made for Intel's Arc and Data Center cards, and may not run on older graphics."),
              .module = torch.module,
              .fixes = otherBuilds(subject, torch)},
             "build of torch"}};
}

Diagnoses inspectOtherGpuUnsupported(const Case& subject) {
    const Build& torch = torchOf(subject).build;
    std::vector<Card> cards = cardsFor(torch, subject.inventory());
    std::erase_if(cards, [](const Card& card) { return !card.works(); });
    if (cards.empty() || !torch.cuda.isEmpty())
        return {};
    return torch.accelerator == Accelerator::Rocm ? inspectAmd(subject, torch, cards)
                                                  : inspectIntel(subject, torch, cards);
}

} // namespace

extern const Rule otherGpuUnsupported{"gpu-unsupported", Family::Gpu, Systems::Both,
                                      inspectOtherGpuUnsupported};

} // namespace envscope
