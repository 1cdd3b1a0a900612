#include "core/repair/whole_repair.h"

#include "core/inventory/programs/project_pins.h"
#include "core/repair/making.h"
#include "core/repair/planning/impasse.h"

#include <algorithm>

namespace envscope {
namespace {

QStringList uncheckedIn(const EnvironmentStanding& before, const EnvironmentStanding& after) {
    QStringList modules;
    for (const auto& [module, was] : before.imports) {
        if (was.verdict == Verdict::Fails && after.imports.at(module).verdict == Verdict::Unknown)
            modules.append(module);
    }
    return modules;
}

Entry entryFor(const Workshop& workshop, const PreparedRepair& repair) {
    QStringList titles;
    QStringList causes;
    for (const Plan& cure : repair.preview.cures) {
        titles.append(cure.fix.title.text());
        causes.append(cure.finding.title.text());
    }
    return {.number = Journal(workshop).nextNumber(),
            .time = QDateTime::currentDateTimeUtc(),
            .title = Message::tr("Repair: %1").arg(as::text(titles.join("; "))).text(),
            .cause = causes.join("; "),
            .environment = repair.preview.whole.environment.path,
            .steps = repair.preview.whole.steps,
            .ailing = findAiling(*repair.before, *repair.take.after)};
}

/// Why the real machine is not as the rehearsal showed it; empty if it is.
Message surpriseIn(const Standing& after, const PreparedRepair& repair, const std::vector<Finding>& errors) {
    const Take& take = repair.take;
    const QString& home = take.whole.environment.path;
    Messages news =
        sentencesOf(findHarm(*repair.before, after, intentOf(home, take.change, take.staged.get())), home);
    for (const Finding& error : errors) {
        if (std::ranges::none_of(take.home().report.findings, std::bind_front(isSameFinding, error)))
            news.append(error.title);
    }
    if (news.isEmpty())
        return {};
    return Message::tr("A new scan found what the rehearsal had not: %1").arg(news.first());
}

} // namespace

bool isError(const Finding& finding) {
    return finding.severity == Severity::Error;
}

PreparedRepair prepareRepair(const Workshop& workshop, const ScanRequest& request, const Progress& progress,
                             const Brief& brief) {
    Rehearser rehearser(workshop, request, progress);
    Planner planner(rehearser, brief);
    const Take start = rehearser.start();
    if (!planner.targetsIn(start).empty())
        rehearser.keepPins(projectPinsOf(PackageIndex(workshop.open()->disk(), rehearser.environment())));
    const Take take = planner.solve(start);
    if (take.cures.empty() && !rehearser.networkFault().isEmpty())
        throw NetworkError(rehearser.networkFault());
    return repairOf(rehearser, planner, start, take);
}

PreparedRepair repairOf(Rehearser& rehearser, const Planner& planner, const Take& start, const Take& take) {
    RepairPreview preview{
        .whole = take.whole,
        .cures = take.cures,
        .gains = sentencesOf(findGains(rehearser.before(), *take.after), take.whole.environment.path),
        .unchecked = uncheckedIn(start.home(), take.home()),
        .holders = holdersOf(rehearser.workshop(), take.whole),
        .rehearsals = rehearser.count()};
    if (take.staged)
        preview.packagePlan = take.staged->plan;
    for (const Finding& error : planner.targetsIn(take))
        preview.impasses.push_back(impasseOf(error, take, planner));
    // A rehearsal that was given up may have reached further than this one.
    Standing before = rehearser.before();
    for (auto& [path, standing] : before.environments) {
        if (const auto now = take.after->environments.find(path);
            now != take.after->environments.end() && !now->second.isReached)
            standing = start.after->environments.at(path);
    }
    return {std::move(preview), take, std::make_shared<const Standing>(std::move(before))};
}

RepairOutcome applyRepair(const Workshop& workshop, const PreparedRepair& repair, const Progress& progress) {
    const Plan& whole = repair.preview.whole;
    if (repair.preview.cures.empty())
        throw InputError(Message::tr("There is no plan to apply."));
    const auto lock = lockMachine(workshop);
    recoverWhileLocked(workshop, progress);
    for (const Step& step : whole.steps) {
        workshop.checkUnchanged(step);
        if (step.kind == Step::Kind::Move && workshop.isMade(step))
            throw InputError(leftAsItIs(step.shownTarget()));
    }
    Entry entry = entryFor(workshop, repair);
    if (repair.take.staged)
        commit(workshop, *repair.take.staged, entry, progress);
    else
        commit(workshop, entry, progress, [&] { makeAll(workshop, whole.steps, progress); });

    progress.begin(Message::tr("Checking the result."));
    const Standing after = takeStandingAgain(*workshop.open(), *repair.before, false);
    std::vector<Finding> errors;
    if (const auto home = after.environments.find(whole.environment.path); home != after.environments.end())
        std::ranges::copy_if(home->second.report.findings, std::back_inserter(errors), isError);
    if (const Message surprise = surpriseIn(after, repair, errors); !surprise.isEmpty())
        rollBack(workshop, entry, surprise, progress);
    return {entry, errors, holdersOf(workshop, whole)};
}

} // namespace envscope
