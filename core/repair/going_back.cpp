#include "core/repair/going_back.h"

#include "core/managers/drivers.h"
#include "core/managers/gpu_builds.h"
#include "core/repair/planning/merged_change.h"

#include <algorithm>

namespace envscope {
namespace {

const Package* namesakeIn(const Environment& environment, const Package& package) {
    const auto found = std::ranges::find_if(environment.packages, [&](const Package& each) {
        return each.name == package.name && each.isConda == package.isConda;
    });
    return found == environment.packages.end() ? nullptr : &*found;
}

PackageChange changeBackTo(const Environment& good, const Environment& now, bool removesLater) {
    std::vector<PackageChange> parts{{.choosesBuild = true}};
    for (const Package& package : good.packages) {
        const Package* installed = namesakeIn(now, package);
        if (installed != nullptr && installed->version == package.version &&
            installed->build == package.build)
            continue;
        if (package.isConda)
            parts.push_back({.conda = CondaRequest{
                                 {QStringList{package.name, package.version, package.build}.join(u'=')}}});
        else
            parts.push_back({.wheels = {{{package.name + "==" + package.version},
                                         WheelRequest::Mode::Replace,
                                         torchIndex(package.version, package.version.section(u'+', 1))}}});
    }
    for (const Package& package : now.packages) {
        if (removesLater && namesakeIn(good, package) == nullptr)
            parts.push_back({.removals = {package}});
    }
    return merged(parts);
}

std::ptrdiff_t errorsIn(const Take& take) {
    return std::ranges::count_if(take.home().report.findings, isError);
}

} // namespace

PreparedRepair prepareGoingBack(const Workshop& workshop, const ScanRequest& request, const Environment& good,
                                const Progress& progress) {
    Rehearser rehearser(workshop, request, progress);
    const Take start = rehearser.start();
    const std::unique_ptr<Machine> machine = workshop.open();
    const PackageIndex index(machine->disk(), rehearser.environment());
    const std::vector<Finding>& findings = start.home().report.findings;
    std::optional<Take> best;
    Message refusal = Message::tr("It has the same packages as then, so the cause lies elsewhere.");
    for (const bool removesLater : {false, true}) {
        const PackageChange change = changeBackTo(good, rehearser.environment(), removesLater);
        if (namesIn(change).isEmpty() || (best && errorsIn(*best) == 0) ||
            (removesLater && change.removals.empty()))
            continue;
        const Fix fix = fixFor(*machine, index, Message::tr("Go back to the packages that worked"), change);
        const Take take = rehearser.play(start, {{findings.empty() ? Finding() : findings.front(), fix}});
        if (!take.after)
            refusal = take.obstacle;
        else if (!take.harm.empty())
            refusal = Message::tr("It would break something that works: %1").arg(take.harm.front().sentence);
        else if (errorsIn(take) < errorsIn(best.value_or(start)) || errorsIn(start) == 0)
            best = take;
        else
            refusal = Message::tr("A replay on the changed machine shows that this would not cure it.");
    }
    if (!best)
        throw InputError(refusal);
    return repairOf(rehearser, Planner(rehearser, {isError}), start, *best);
}

} // namespace envscope
