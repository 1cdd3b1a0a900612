#include "core/rules/wheel_needs.h"

#include "core/binary/fatbin.h"
#include "core/imports/frameworks/built_for.h"
#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/tables.h"
#include "core/rules/gpu_advice.h"
#include "core/rules/torch_of.h"

#include <algorithm>

namespace envscope {
namespace {

Message listOf(const Messages& parts) {
    Message list = parts.first();
    for (const Message& part : parts.mid(1))
        list = Message::tr("%1; %2").arg(list, part);
    return list;
}

class Comparison {
public:
    void addRelease(const char* name, const QVersionNumber& wanted, bool takesLater, const QString& own) {
        if (wanted.isNull())
            return;
        needs_.append(
            (takesLater ? Message::tr("%1 %2 or later") : Message::tr("%1 %2")).arg(as::text(name), wanted));
        const QVersionNumber series = seriesOf(wanted.toString());
        if (!own.isEmpty() && (takesLater ? seriesOf(own) < series : seriesOf(own) != series))
            differences_.append(Message::tr("%1 is %2").arg(as::text(name), as::version(own)));
    }

    /// Within a major, one release of CUDA runs what another has built.
    void addCuda(const QVersionNumber& wanted, const Build& torch) {
        if (wanted.isNull())
            return;
        needs_.append(Message::tr("CUDA %1").arg(wanted));
        if (torch.cuda.isEmpty() && !torch.folder.isEmpty())
            differences_.append(Message::tr("torch is not built for CUDA"));
        else if (!torch.cuda.isEmpty() && seriesOf(torch.cuda).majorVersion() != wanted.majorVersion())
            differences_.append(Message::tr("torch is built for CUDA %1").arg(as::version(torch.cuda)));
    }

    void addCards(const std::vector<KernelTarget>& kernels, const std::vector<Gpu>& cards) {
        if (kernels.empty())
            return;
        needs_.append(Message::tr("a card of compute capability %1").arg(describe(kernels)));
        if (!cards.empty() && std::ranges::all_of(cards, [&](const Gpu& gpu) {
                return kernelFit(kernels, {}, capabilityNumber(gpu.computeCapability), {}) ==
                       KernelFit::NoKernels;
            }))
            differences_.append(Message::tr("the card is a %1").arg(describe(cards.front())));
    }

    Message text() const {
        Message text = Message::tr("This wheel needs %1.").arg(listOf(needs_));
        if (!differences_.isEmpty())
            text += Message::tr("What differs here: %1.").arg(listOf(differences_));
        return text;
    }

private:
    Messages needs_;
    Messages differences_;
};

std::vector<KernelTarget> kernelsIn(const Binary& file) {
    if (file.image)
        return readKernelTargets(*file.image);
    return file.elf ? readKernelTargets(*file.elf) : std::vector<KernelTarget>();
}

} // namespace

Message needsOfWheel(const Case& subject, const QString& file) {
    const Package* package = file.isEmpty() ? nullptr : subject.index().ownerOf(file);
    const BuiltFor built = package == nullptr ? BuiltFor() : BuiltFor::read(subject.index(), *package);
    if (built.torch.isNull())
        return {};
    const Build& torch = torchOf(subject).build;
    Comparison comparison;
    comparison.addRelease("Python", built.python, built.takesLaterPython,
                          subject.environment().pythonSeries());
    comparison.addRelease("torch", built.torch, built.takesLaterTorch, torch.version);
    comparison.addCuda(built.cuda, torch);
    comparison.addCards(kernelsIn(*subject.open(file)), subject.visibleGpus().cards);
    return comparison.text();
}

} // namespace envscope
