#include "core/repair/going_back.h"

#include "core/managers/conda.h"
#include "core/managers/drivers.h"
#include "core/managers/gpu_builds.h"
#include "core/repair/planning/merged_change.h"

#include <algorithm>

namespace envscope {
namespace {

constexpr QStringView editable = u"-e ";

const Package* namesakeIn(const Environment& environment, const Package& package) {
    const auto found = std::ranges::find_if(environment.packages, [&](const Package& each) {
        return each.name == package.name && each.isConda == package.isConda;
    });
    return found == environment.packages.end() ? nullptr : &*found;
}

PackageChange restoring(const Package& package) {
    if (package.isConda) {
        CondaRequest request{{QStringList{package.name, package.version, package.build}.join(u'=')}};
        if (!package.origin.isEmpty())
            request.channels.append(package.origin);
        return {.conda = request};
    }
    if (!package.origin.isEmpty())
        return {.wheels = {{{package.origin}, WheelRequest::Mode::Replace}}};
    return {.wheels = {{{package.name + "==" + package.version},
                        WheelRequest::Mode::Replace,
                        torchIndex(package.version, package.version.section(u'+', 1))}}};
}

bool isAsThen(const Package& package, const Environment& now) {
    const Package* installed = namesakeIn(now, package);
    return installed != nullptr && installed->version == package.version &&
           installed->build == package.build && (package.isConda || installed->origin == package.origin);
}

Message whyNothingChanges(const Environment& good, const Environment& now) {
    for (const Package& package : good.packages) {
        if (package.origin.startsWith(editable) && !isAsThen(package, now))
            return Message::tr("%1 was installed as editable from %2. Install it from there again.")
                .arg(as::package(package.name), as::url(package.origin.mid(editable.size())));
    }
    return Message::tr("It has the same packages as then, so the cause lies elsewhere.");
}

PackageChange changeBackTo(const Environment& good, const Environment& now, bool removesLater) {
    std::vector<PackageChange> parts{{.choosesBuild = true}};
    for (const Package& package : good.packages) {
        if (!isAsThen(package, now) && !package.origin.startsWith(editable))
            parts.push_back(restoring(package));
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

void recordOrigins(const Machine& machine, Environment& environment) {
    const PackageIndex index(machine.disk(), environment);
    for (Package& package : environment.packages) {
        if (package.isConda)
            package.origin = channelIn(index.manifestOf(package).channel());
        else if (const std::optional<DirectUrl> origin = index.originOf(package))
            package.origin =
                origin->isEditable ? editable.toString() + origin->url : origin->toRequirement(package.name);
    }
}

PreparedRepair prepareGoingBack(const Workshop& workshop, const ScanRequest& request, const Environment& good,
                                const Progress& progress) {
    Rehearser rehearser(workshop, request, progress);
    const Take start = rehearser.start();
    const std::unique_ptr<Machine> machine = workshop.open();
    const PackageIndex index(machine->disk(), rehearser.environment());
    const std::vector<Finding>& findings = start.home().report.findings;
    std::optional<Take> best;
    Environment now = rehearser.environment();
    recordOrigins(*machine, now);
    Message refusal = whyNothingChanges(good, now);
    for (const bool removesLater : {false, true}) {
        const PackageChange change = changeBackTo(good, now, removesLater);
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
