#include "core/base/ospath.h"
#include "core/inventory/linux_driver.h"
#include "core/rules/common_fixes.h"
#include "core/rules/other_gpu_advice.h"
#include "core/rules/rule.h"
#include "core/rules/torch_of.h"

#include <algorithm>

namespace envscope {
namespace {

/// NVIDIA's driver would be of no use, and so is not offered.
Diagnosis withoutNvidiaCard(const Case& subject, const Build& build, const QString& dll,
                            const Message& effect) {
    return {
        {.culprit = dll,
         .title = Message::tr("This %1 is built for NVIDIA's cards, and this computer has none")
                      .arg(as::package(build.module)),
         .explanation =
             effect + Message::tr("CUDA cannot use the %1.").arg(nameOf(subject.inventory().cards.back())),
         .fixes = buildForThisMachine(subject, build)},
        "driver"};
}

Diagnosis missingDriver(const Case& subject, const Build& build, const QString& dll, const Message& effect) {
    if (subject.inventory().lacksNvidiaCard())
        return withoutNvidiaCard(subject, build, dll, effect);
    const bool hasCard = subject.inventory().hasNvidiaCard;
    std::vector<Fix> cures{fixes::installNvidiaDriver()};
    if (isWsl(subject.disk()))
        cures.front().title = Message::tr("Install the NVIDIA driver in Windows, not in WSL");
    if (const Package* torch = torchOf(subject).package;
        torch != nullptr && !hasCard && !torchOf(subject).build.cuda.isEmpty()) {
        cures.insert(cures.begin(), subject.packageManager().replace(
                                        Message::tr("Switch to the CPU build of torch %1")
                                            .arg(as::version(torch->version.section(u'+', 0, 0))),
                                        *torch, torchOf(subject).family, "cpu"));
        cures.back().detail = Message::tr("Choose this instead if the computer does have an NVIDIA card.");
    }
    Message card = Message::tr("No NVIDIA card was found.");
    if (hasCard)
        card = Message::tr("This computer has an NVIDIA card, so its driver needs installing.");
    return {{.culprit = dll,
             .title = Message::tr("The NVIDIA driver is missing"),
             .explanation = Message::tr("%1 It comes only with the driver, not with CUDA or any package. %2")
                                .arg(effect, card),
             .fixes = cures},
            "driver"};
}

bool loadsDriver(const ImportResult* step) {
    return std::ranges::any_of(step->loads, [](const Load& load) {
        return std::ranges::any_of(load.requests, [](const Request& request) {
            return ospath::matchesAny(ospath::name(request.path), {u"nvcuda.dll", u"libcuda.so.1"});
        });
    });
}

Explanation explainDriverMissing(const Case& subject, const Fault& fault) {
    if (fault.request.problem != Problem::Missing ||
        !ospath::matchesAny(fault.request.name,
                            {u"nvcuda.dll", u"nvml.dll", u"libcuda.so*", u"libnvidia-ml.so*"}))
        return std::nullopt;
    const QString name = fault.request.name.toLower();
    const Build* build = subject.buildBehind(fault);
    return missingDriver(
        subject, build != nullptr ? *build : Build{.module = fault.import.topModule()}, name,
        Message::tr("%1 cannot load without %2.").arg(as::path(fault.importerName()), as::path(name)));
}

/// Without a card, a CUDA build that imports still serves anyone who only wants the CPU.
Severity severityOfWant(const Case& subject) {
    if (subject.inventory().hasNvidiaCard)
        return Severity::Error;
    if (otherCardForTorch(subject) != nullptr)
        return Severity::Warning;
    // On Linux it is what a plain "pip install torch" gives, and so shows no wish for a GPU.
    return subject.os().isLinux() ? Severity::Note : Severity::Warning;
}

Diagnoses inspectDriverMissing(const Case& subject) {
    const Disk& disk = subject.disk();
    const bool seesSystemFolder =
        disk.os().isLinux() || disk.isFile(ospath::child(subject.systemFolder(), "kernel32.dll"));
    const bool hasDriver = !subject.inventory().driverDll.isEmpty() ||
                           std::ranges::any_of(subject.steps(), loadsDriver) ||
                           (!seesSystemFolder && subject.inventory().nvidia);
    const auto build = std::ranges::find_if(subject.builds(), [&](const Build* each) {
        return !each->cuda.isEmpty() && each->torchLinkedFile.isEmpty() &&
               (!each->isAlsoForCpu || subject.inventory().hasNvidiaCard);
    });
    if (build == subject.builds().end() || (hasDriver && !subject.inventory().lacksNvidiaCard()))
        return {};
    Diagnosis diagnosis =
        missingDriver(subject, **build, subject.inventory().driverName(),
                      Message::tr("This %1 is built for CUDA %2, and can use no GPU without %3.")
                          .arg(as::package((*build)->module), as::version((*build)->cuda),
                               as::path(subject.inventory().driverName())));
    diagnosis.finding.module = (*build)->module;
    diagnosis.finding.severity = severityOfWant(subject);
    return {diagnosis};
}

} // namespace

extern const Rule driverMissingFault{"driver-missing", Family::Gpu, Systems::Both, explainDriverMissing};
extern const Rule driverMissing{"driver-missing", Family::Gpu, Systems::Both, inspectDriverMissing};

} // namespace envscope
