#include "core/model/gpu_use.h"
#include "core/rules/other_gpu_advice.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace envscope {
namespace {

Fix restart() {
    return advice(Message::tr("Restart the computer"));
}

Finding ofState(const Case& subject, const Build& build, const Card& card) {
    Finding finding;
    if (card.state == CardState::Disabled) {
        finding = {
            .title = Message::tr("The %1 is disabled").arg(nameOf(card)),
            .explanation = Message::tr("It has been switched off in Device Manager or in the firmware."),
            .fixes = {
                advice(Message::tr("Enable it"),
                       Message::tr("In Device Manager, open Display adapters, and choose Enable device."))}};
    } else if (card.state == CardState::Stopped) {
        finding = {.title = Message::tr("Windows has stopped the %1").arg(nameOf(card)),
                   .explanation = Message::tr("Its driver has reported a problem."),
                   .fixes = {restart(), installDriverOf(card.vendor)}};
    } else if (card.state == CardState::NoDriver) {
        finding = {.title = Message::tr("The %1 has no driver").arg(nameOf(card)),
                   .explanation = Message::tr("Without its maker's driver, it can only show a picture."),
                   .fixes = {installDriverOf(card.vendor)}};
    } else {
        finding = {
            .severity = Severity::Warning,
            .title = Message::tr("The %1 is not connected").arg(nameOf(card)),
            .explanation = Message::tr("Windows remembers it, but it has been removed or unplugged, or a "
                                       "laptop's power setting has switched it off."),
            .fixes = {advice(Message::tr("Connect it, or leave the power mode that switches it off"))}};
        std::ranges::move(buildForThisMachine(subject, build), std::back_inserter(finding.fixes));
    }
    if (card.problem != 0)
        finding.explanation += Message::tr("Device Manager shows code %1.").arg(card.problem);
    return finding;
}

/// Linux's own files tell of a driver that is not loaded, or mixed, and another rule reads those.
std::optional<Finding> ofNvmlError(const Inventory& inventory, const Card& card) {
    const int error = inventory.nvmlError;
    const bool hasOtherGpu =
        inventory.nvidia && inventory.nvidia->source == u"nvml" && !inventory.gpus().empty();
    Message title;
    if (error == nvml::cardLost)
        title = Message::tr("The driver has lost the %1").arg(nameOf(card));
    else if (error == nvml::driverNotLoaded && !inventory.os.isLinux())
        title = Message::tr("The NVIDIA driver is installed, but not running");
    else if (error == nvml::versionMismatch && !inventory.os.isLinux())
        title = Message::tr("The NVIDIA driver's parts are of different releases");
    if (title.isEmpty() || hasOtherGpu)
        return std::nullopt;
    return Finding{
        .title = title,
        .explanation =
            Message::tr("NVIDIA's management library fails with code %1, and so does nvidia-smi.").arg(error),
        .fixes = {restart(), installDriverOf(Vendor::Nvidia)}};
}

Explanation inspect(const Case& subject, const Build& build) {
    const std::vector<Card> cards = cardsFor(build, subject.inventory());
    if (cards.empty())
        return std::nullopt;
    // The states are in the order of how near a card is to working.
    const Card& card = *std::ranges::min_element(cards, {}, &Card::state);
    const bool isForNvidia = !build.cuda.isEmpty();
    const bool needsNoCard = build.isAlsoForCpu || build.accelerator == Accelerator::OpenVino;
    const bool hasOwnRule = isForNvidia && card.state == CardState::NoDriver;
    const bool isDispensable = needsNoCard && card.state == CardState::Absent;
    std::optional<Finding> finding;
    if (card.works() && isForNvidia)
        finding = ofNvmlError(subject.inventory(), card);
    else if (!card.works() && !hasOwnRule && !isDispensable)
        finding = ofState(subject, build, card);
    if (!finding)
        return std::nullopt;
    if (needsNoCard)
        finding->severity = Severity::Warning;
    finding->culprit = card.name.isEmpty() ? makerOf(card.vendor) : card.name;
    finding->module = build.module;
    finding->explanation += Message::tr("This %1 is built for %2, and finds no card to use.")
                                .arg(as::package(build.module), as::text(platformOf(build)));
    return Diagnosis{*finding, isForNvidia ? "driver" : QString()};
}

Diagnoses inspectGpuUnavailable(const Case& subject) {
    Diagnoses found;
    for (const Build* build : subject.builds()) {
        if (Explanation diagnosis = inspect(subject, *build))
            found.push_back(std::move(*diagnosis));
    }
    return found;
}

} // namespace

extern const Rule gpuUnavailable{"gpu-unavailable", Family::Gpu, Systems::Both, inspectGpuUnavailable};

} // namespace envscope
