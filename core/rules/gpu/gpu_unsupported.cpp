#include "core/base/ospath.h"
#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/gpu_fit.h"
#include "core/rules/gpu_advice.h"
#include "core/rules/rule.h"
#include "core/rules/torch_of.h"
#include "core/rules/wheel_needs.h"

namespace envscope {
namespace {

bool lacksKernels(const Build& build, const Gpu& gpu) {
    const int capability = capabilityNumber(gpu.computeCapability);
    if (const int oldest = oldestCapabilityOf(build); oldest != 0 && capability != 0)
        return capability < oldest;
    return kernelFit(build.kernels, build.cuda, capability, {}) == KernelFit::NoKernels;
}

std::vector<Fix> curesFor(const Case& subject, const Build& build, bool isCardNewer) {
    if (build.module == u"torch")
        return torchForThisMachine(subject);
    const auto owner = subject.ownerOf(build.kernelFile);
    if (isCardNewer && owner && build.torchLinkedFile.isEmpty())
        return {owner->manager.upgrade(owner->package)};
    const Message title =
        Message::tr("Install a build of %1 that is made for this card").arg(as::package(build.module));
    if (isCardNewer)
        return {advice(title, Message::tr("Look for a later release, or one for a later CUDA."))};
    return {advice(title, Message::tr("Look for an earlier release, or one for an earlier CUDA."))};
}

Diagnosis unsupported(const Case& subject, const Build& build, const std::vector<Gpu>& cards,
                      bool isEveryCard) {
    const Gpu& card = cards.front();
    const bool isCardNewer =
        !build.kernels.empty() && capabilityNumber(card.computeCapability) > build.kernels.back().sm;
    Message why = Message::tr("The %1 is not among the cards of this build, which is for CUDA %2.");
    if (isCardNewer)
        why = Message::tr("The %1 is newer than this build, which is for CUDA %2.");
    Finding finding{
        .culprit = build.kernelFile.isEmpty() ? build.folder : build.kernelFile,
        .title = Message::tr("This %1 has no kernels for the %2")
                     .arg(as::package(build.module), as::text(QString(card.name).remove("NVIDIA "))),
        .explanation = why.arg(describe(card), as::version(build.cuda)) +
                       Message::tr("Its first GPU call fails with \"no kernel image is available\"."),
        .module = build.module,
        .fixes = curesFor(subject, build, isCardNewer)};
    finding.explanation += needsOfWheel(subject, build.torchLinkedFile);
    if (!build.kernels.empty())
        finding.evidence.facts.append(
            Message::tr("%1 has kernels for %2.")
                .arg(as::path(ospath::name(build.kernelFile)), describe(build.kernels)));
    if (!isEveryCard) {
        finding.severity = Severity::Warning;
        finding.condition = Message::tr("if that card is used");
    } else if (!build.torchLinkedFile.isEmpty()) {
        // Its callers often fall back on torch's own kernels.
        finding.severity = Severity::Warning;
        finding.condition = Message::tr("if its own kernels are called");
    }
    const bool followsTorch = !build.torchLinkedFile.isEmpty() || build.module == u"bitsandbytes";
    if (followsTorch && lacksKernels(torchOf(subject).build, card))
        return {finding, "build of torch"};
    return {finding, "build of " + build.module};
}

Diagnoses inspectGpuUnsupported(const Case& subject) {
    const auto [visible, isSure] = subject.visibleGpus();
    Diagnoses found;
    for (const Build* build : subject.builds()) {
        std::vector<Gpu> cards = visible;
        std::erase_if(cards, [&](const Gpu& gpu) { return !lacksKernels(*build, gpu); });
        if (!cards.empty() && (isSure || cards.size() == visible.size()))
            found.insert(build->module == u"torch" ? found.begin() : found.end(),
                         unsupported(subject, *build, cards, cards.size() == visible.size()));
    }
    return found;
}

} // namespace

extern const Rule gpuUnsupported{"gpu-unsupported", Family::Gpu, Systems::Both, inspectGpuUnsupported};

} // namespace envscope
