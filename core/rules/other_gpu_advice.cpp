#include "core/rules/other_gpu_advice.h"

#include "core/knowledge/other_gpus.h"
#include "core/knowledge/tables.h"
#include "core/knowledge/torch_releases.h"
#include "core/model/gpu_use.h"
#include "core/rules/common_fixes.h"
#include "core/rules/gpu_advice.h"
#include "core/rules/torch_of.h"

#include <ranges>

namespace envscope {
namespace {

/// The installed release where it has such a build, so that nothing else need change.
Fix torchForIntel(const Case& subject) {
    const QVersionNumber first(2, 6);
    const QVersionNumber python = seriesOf(subject.environment().pythonSeries());
    const TorchRelease* chosen = nullptr;
    for (const TorchRelease& release : torchReleases()) {
        const bool keepsInstalled =
            chosen != nullptr && chosen == torchReleaseLike(torchOf(subject).build.version);
        if (!keepsInstalled && seriesOf(release.torch()) >= first && python >= release.pythonFrom &&
            python <= release.pythonTo)
            chosen = &release;
    }
    if (chosen == nullptr)
        return fixes::openPage(Message::tr("Make an environment with a Python that torch for XPU supports"),
                               "https://docs.pytorch.org/docs/stable/notes/get_start_xpu.html");
    QMap<QString, QString> versions = torchSetFor(subject, chosen->torch());
    versions.removeIf(
        [](const auto& item) { return item.key() == u"xformers" || item.key() == u"torchcodec"; });
    return subject.packageManager().installTorch(
        Message::tr("Install torch %1 for Intel's cards (XPU)").arg(as::version(chosen->torch())), versions,
        "xpu");
}

/// AMD's builds go with particular drivers, so its own page has the command.
Fix torchForAmd(const Card& card) {
    return fixes::openPage(Message::tr("Install AMD's torch (ROCm) for the %1").arg(nameOf(card)),
                           "https://rocm.docs.amd.com/projects/radeon-ryzen/en/latest/");
}

} // namespace

Argument nameOf(const Card& card) {
    if (card.name.isEmpty())
        return Message::tr("%1 card").arg(as::text(makerOf(card.vendor)));
    return as::text(QString(card.name).remove("NVIDIA ").remove("(R)").remove("(TM)"));
}

const Card* otherCardForTorch(const Case& subject) {
    const Card* best = nullptr;
    for (const Card& card : subject.inventory().cards) {
        const GpuModel model = modelOf(card).value_or(GpuModel());
        if (card.works() && model.hasTorchOn(subject.os()) && (best == nullptr || !model.isIntegrated))
            best = &card;
    }
    return best;
}

std::vector<Fix> torchWithoutNvidia(const Case& subject) {
    const InstalledTorch& torch = torchOf(subject);
    std::vector<Fix> cures;
    if (const Card* card = otherCardForTorch(subject))
        cures.push_back(card->vendor == Vendor::Intel ? torchForIntel(subject) : torchForAmd(*card));
    if (torch.package != nullptr && !platformOf(torch.build).isEmpty())
        cures.push_back(subject.packageManager().replace(
            Message::tr("Switch to the CPU build of torch %1")
                .arg(as::version(torch.package->version.section(u'+', 0, 0))),
            *torch.package, torch.family, "cpu"));
    if (cures.empty())
        cures.push_back(fixes::openPage(Message::tr("Install torch for the CPU"),
                                        "https://pytorch.org/get-started/locally/"));
    return cures;
}

std::vector<Fix> buildForThisMachine(const Case& subject, const Build& build) {
    const bool hasNvidiaCard = subject.inventory().hasNvidiaCard;
    if (build.module == u"torch")
        return hasNvidiaCard ? torchForThisMachine(subject) : torchWithoutNvidia(subject);
    if (build.module == u"onnxruntime" && hasNvidiaCard)
        return {switchRelease(subject, build, "onnxruntime-gpu", {})};
    if (build.module == u"onnxruntime" && !subject.os().isLinux())
        return {
            switchRelease(subject, build, "onnxruntime-directml", Message::tr("It uses any maker's card."))};
    return {advice(Message::tr("Install a %1 that is built for this computer's card, or for the CPU")
                       .arg(as::package(build.module)))};
}

Fix installDriverOf(Vendor vendor) {
    switch (vendor) {
    case Vendor::Amd:
        return fixes::openPage(Message::tr("Install AMD's driver"), "https://www.amd.com/en/support");
    case Vendor::Intel:
        return fixes::openPage(Message::tr("Install Intel's graphics driver"),
                               "https://www.intel.com/content/www/us/en/support/detect.html");
    case Vendor::Nvidia: break;
    }
    return fixes::installNvidiaDriver();
}

} // namespace envscope
