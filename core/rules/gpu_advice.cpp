#include "core/rules/gpu_advice.h"

#include "core/inventory/packages.h"
#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/tables.h"
#include "core/knowledge/torch_advice.h"
#include "core/knowledge/torch_releases.h"
#include "core/rules/common_fixes.h"
#include "core/rules/other_gpu_advice.h"
#include "core/rules/torch_of.h"

#include <algorithm>

namespace envscope {
namespace {

std::optional<TorchChoice> newestTorch(const Case& subject, const std::vector<int>& cards,
                                       const QVersionNumber& driver, const QVersionNumber& python,
                                       const TorchRelease* only = nullptr) {
    return newestTorchFor(cards, driver, python, subject.os(), only);
}

/// All the cards if one build serves them all, and otherwise the newest alone.
std::vector<int> capabilitiesToServe(const Case& subject) {
    std::vector<Gpu> gpus = subject.visibleGpus().cards;
    if (gpus.empty())
        gpus = subject.inventory().gpus();
    std::vector<int> capabilities;
    capabilities.reserve(gpus.size());
    for (const Gpu& gpu : gpus)
        capabilities.push_back(capabilityNumber(gpu.computeCapability));
    std::erase(capabilities, 0);
    if (capabilities.size() > 1 && !newestTorch(subject, capabilities, {}, subject.environment().python))
        capabilities = {std::ranges::max(capabilities)};
    return capabilities;
}

Fix install(const Case& subject, const TorchChoice& choice) {
    const QString version = choice.release->torch();
    return subject.packageManager().installTorch(
        Message::tr("Install torch %1 for CUDA %2")
            .arg(as::version(version), as::version(choice.wheel->cuda)),
        torchSetFor(subject, version), choice.wheel->tag);
}

Fix noneFits(int capability) {
    const QString cuda = newestCudaFor(capability);
    Message detail = Message::tr("None that this EnvScope knows has kernels for compute capability %1.")
                         .arg(as::version(capabilityText(capability)));
    if (!cuda.isEmpty())
        detail += Message::tr("Use the CPU, or build torch from source with CUDA %1 and "
                              "TORCH_CUDA_ARCH_LIST=%2. Once that toolkit is installed, a scan says which "
                              "Visual C++ compiler it accepts.")
                      .arg(as::version(cuda), as::version(capabilityText(capability)));
    return advice(Message::tr("There is no ready-made torch for this card"), detail);
}

} // namespace

QMap<QString, QString> torchSetFor(const Case& subject, const QString& torchVersion) {
    const TorchRelease* release = torchReleaseLike(torchVersion);
    if (release == nullptr)
        return {};
    QMap<QString, QString> versions = release->versions;
    versions.removeIf([&](const auto& item) {
        return item.key() != u"torch" && findPackage(subject.environment(), item.key()) == nullptr;
    });
    // Its last release serves every later torch, and the indexes hold different patches of it.
    if (versions.contains("torchaudio") && seriesOf(versions["torchaudio"]) != seriesOf(torchVersion))
        versions["torchaudio"] = seriesOf(versions["torchaudio"]).toString() + ".*";
    return versions;
}

std::vector<Fix> torchForThisMachine(const Case& subject) {
    if (subject.inventory().lacksNvidiaCard())
        return torchWithoutNvidia(subject);
    const std::vector<int> cards = capabilitiesToServe(subject);
    const QVersionNumber driver = subject.inventory().driverVersion();
    const QVersionNumber python = subject.environment().python;
    if (cards.empty())
        return {fixes::openPage(Message::tr("Choose a CUDA build of torch"),
                                "https://pytorch.org/get-started/locally/")};

    if (const auto newest = newestTorch(subject, cards, driver, python)) {
        std::vector<Fix> cures{install(subject, *newest)};
        const TorchRelease* installed = torchReleaseLike(torchOf(subject).build.version);
        if (const auto same = newestTorch(subject, cards, driver, python, installed);
            same && same->release != newest->release) {
            cures.push_back(install(subject, *same));
            cures.back().detail = Message::tr("Choose this if other packages need torch %1.")
                                      .arg(seriesOf(torchOf(subject).build.version));
        }
        return cures;
    }
    if (const auto later = newestTorch(subject, cards, {}, python)) {
        Fix fix = install(subject, *later);
        fix.detail =
            Message::tr("Update the NVIDIA driver first: this build needs %1 or later.")
                .arg(as::version(subject.inventory().driverText(minimumDriverFor(later->wheel->cuda))));
        return {fix, fixes::installNvidiaDriver()};
    }
    if (const auto other = newestTorch(subject, cards, {}, {}))
        return {advice(
            Message::tr("Make an environment with Python %1").arg(other->release->pythonTo),
            Message::tr("No torch for Python %1 runs on this card. The newest that does is %2+%3, from "
                        "https://download.pytorch.org/whl/%3.")
                .arg(as::version(subject.environment().pythonSeries()), as::version(other->release->torch()),
                     as::version(other->wheel->tag)))};
    return {noneFits(cards.front())};
}

Fix switchRelease(const Case& subject, const Build& build, const QString& requirement, const Message& why) {
    Fix fix = subject.packageManager().swap(
        Message::tr("Switch to %1").arg(as::package(QString(requirement).replace("==", " "))),
        subject.index().installersOf(QString(build.folder).replace("tensorflow_core", "tensorflow")),
        requirement);
    fix.detail = why;
    return fix;
}

Message describe(const Gpu& gpu) {
    const QString name = QString(gpu.name).remove("NVIDIA ");
    if (gpu.computeCapability.isEmpty())
        return Message::verbatim(name);
    return Message::tr("%1 (compute capability %2)").arg(as::text(name), as::version(gpu.computeCapability));
}

} // namespace envscope
