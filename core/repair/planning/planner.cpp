#include "core/repair/planning/planner.h"

#include "core/inventory/packages.h"
#include "core/managers/package_manager.h"
#include "core/repair/planning/release_search.h"

#include <algorithm>

namespace envscope {
namespace {

/// Of faults that hide behind one another.
constexpr int maxDepth = 4;

/// One package can be at fault with one importer before a change, and with another after it.
bool shareAnImport(const Finding& one, const Finding& other) {
    return one.modules.isEmpty() || other.modules.isEmpty() ||
           std::ranges::any_of(one.modules,
                               [&](const QString& module) { return other.modules.contains(module); });
}

/// Null if it is gone, or no longer as grave.
const Finding* stillIn(const Take& take, const Finding& finding) {
    const std::vector<Finding>& findings = take.home().report.findings;
    const auto found = std::ranges::find_if(findings, [&](const Finding& each) {
        return isSameFinding(each, finding) && each.severity >= finding.severity &&
               shareAnImport(each, finding);
    });
    return found == findings.end() ? nullptr : &*found;
}

std::vector<Shift> newHarmIn(const Take& take, const Take& from) {
    std::vector<Shift> harm = take.harm;
    std::erase_if(harm, [&](const Shift& shift) {
        return std::ranges::any_of(from.harm, [&](const Shift& old) {
            return old.environment == shift.environment && old.package == shift.package &&
                   (!old.package.isEmpty() || old.sentence == shift.sentence);
        });
    });
    return harm;
}

bool onlyRemoves(const Fix& fix) {
    const auto* change = fix.actionAs<PackageChange>();
    return change != nullptr && change->wheels.empty() && !change->conda;
}

/// It installs a later or an earlier release on the chance that this helps.
bool isGuess(const Fix& fix) {
    const auto* change = fix.actionAs<PackageChange>();
    if (change == nullptr)
        return false;
    if (change->conda)
        return change->conda->specs.size() == 1 &&
               change->conda->specs.first().contains(QRegularExpression("[<>!][^=]|!="));
    return change->wheels.size() == 1 && change->wheels.front().mode == WheelRequest::Mode::Upgrade;
}

QString versionIn(const Take& take, const QString& package) {
    const Package* found = findPackage(take.home().report.environment, package);
    return found == nullptr ? QString() : found->version;
}

/// Those whose release the rule suspects, the one that it blames first.
QStringList suspectsOf(const Finding& finding) {
    QStringList names;
    for (const Fix& fix : finding.fixes) {
        if (isGuess(fix))
            names += namesIn(*fix.actionAs<PackageChange>());
    }
    if (!names.isEmpty())
        names.prepend(finding.package);
    names.removeDuplicates();
    return names;
}

} // namespace

/// The search for one finding's cure.
struct Planner::Quest {
    const Take& from;
    const Finding& finding;
    int depth = 0;
    /// It cures the finding, and what that brings to light has no cure.
    std::optional<Take> partial;
    /// It cures the finding and breaks something, which may have a cure of its own.
    std::optional<Take> harmful;
    /// The release to which an update took the package that is blamed, and whether that ended the failure.
    QString updatedTo;
    bool updateEndsFailure = false;

    bool failsAsBefore(const Take& take) const {
        const Finding* same = stillIn(take, finding);
        return same != nullptr && same->evidence.exception == finding.evidence.exception;
    }
};

std::vector<Finding> Planner::targetsIn(const Take& take) const {
    std::vector<Finding> targets;
    std::ranges::copy_if(take.home().report.findings, std::back_inserter(targets), brief_.isTarget);
    // A file or a variable that is wrong may keep the manager from running.
    std::ranges::stable_partition(targets, [](const Finding& each) {
        return each.fixes.empty() || each.fixes.front().actionAs<PackageChange>() == nullptr;
    });
    return targets;
}

std::vector<Finding> Planner::newTargetsIn(const Take& take, const Take& from) const {
    std::vector<Finding> targets = targetsIn(take);
    std::erase_if(targets, [&](const Finding& each) { return stillIn(from, each) != nullptr; });
    return targets;
}

std::vector<Setback> Planner::setbacksOf(const Finding& finding) const {
    std::vector<Setback> own = setbacks_;
    std::erase_if(own, [&](const Setback& each) { return !isSameFinding(each.finding, finding); });
    return own;
}

std::vector<Fix> Planner::fixesFor(const Finding& finding, const Take& from) const {
    std::vector<Fix> fixes;
    for (const Fix& fix : finding.fixes) {
        const bool isTaken =
            std::ranges::any_of(from.cures, [&](const Plan& cure) { return cure.fix.id == fix.id; });
        // To remove what fails ends the error too, and is a cure only where the rule says so.
        const bool givesUp = onlyRemoves(fix) && &fix != &finding.fixes.front();
        if (!isTaken && !givesUp && !fix.isAdvice() && fix.actionAs<InstallRuntime>() == nullptr &&
            (!brief_.allows || brief_.allows(fix)))
            fixes.push_back(fix);
    }
    return fixes;
}

/// Most faults have nothing to do with each other, and one download then serves for all.
std::optional<Take> Planner::cureAllAtOnce(const Take& from) {
    std::vector<Plan> cures;
    for (const Finding& target : targetsIn(from)) {
        if (const std::vector<Fix> fixes = fixesFor(target, from); !fixes.empty() && !isGuess(fixes.front()))
            cures.push_back({target, fixes.front()});
    }
    if (cures.size() < 2)
        return std::nullopt;
    Take take = rehearser_.play(from, cures);
    if (!take.after || !newHarmIn(take, from).empty() || !newTargetsIn(take, from).empty() ||
        std::ranges::any_of(cures, [&](const Plan& cure) { return stillIn(take, cure.finding) != nullptr; }))
        return std::nullopt;
    return take;
}

bool Planner::attempt(Quest& quest, const Fix& fix, Take& take) {
    take = rehearser_.play(quest.from, {{quest.finding, fix}});
    Setback setback{quest.finding, fix, take.obstacle, take.brokenPins};
    if (take.after) {
        const bool isCured = stillIn(take, quest.finding) == nullptr;
        const std::vector<Shift> harm = newHarmIn(take, quest.from);
        if (isCured && harm.empty())
            return true;
        setback.reason = Message::tr("It would not cure it.");
        if (isCured) {
            setback.reason = sentencesOf(harm, rehearser_.environment().path).first();
            setback.conflicts = newlyUnmet(quest.from.home(), take.home());
            std::ranges::transform(harm, std::back_inserter(setback.harmed), &Shift::package);
        }
        if (isCured && !quest.harmful)
            quest.harmful = take;
        const QString& blamed = quest.finding.package;
        if (QVersionNumber::fromString(versionIn(take, blamed)) >
            std::max(QVersionNumber::fromString(versionIn(quest.from, blamed)),
                     QVersionNumber::fromString(quest.updatedTo))) {
            quest.updatedTo = versionIn(take, blamed);
            quest.updateEndsFailure = !quest.failsAsBefore(take);
        }
    }
    setbacks_.push_back(setback);
    return false;
}

bool Planner::followUp(Quest& quest, Take& take) {
    const Fix fix = take.cures.back().fix;
    for (const Finding& next : newTargetsIn(take, quest.from)) {
        const Finding* current = stillIn(take, next);
        if (current == nullptr || quest.depth == maxDepth)
            continue;
        if (std::optional<Take> further = cure(take, Finding(*current), quest.depth + 1))
            take = std::move(*further);
    }
    if (!newHarmIn(take, quest.from).empty())
        return false;
    const std::vector<Finding> left = newTargetsIn(take, quest.from);
    if (left.empty())
        return true;
    if (!quest.partial && (!isGuess(fix) || !findGains(*quest.from.after, *take.after).empty()))
        quest.partial = take;
    setbacks_.push_back(
        {quest.finding, fix, Message::tr("It would lead to another error: %1").arg(left.front().title)});
    return false;
}

std::optional<Take> Planner::searchReleasesOf(Quest& quest, const Package& package) {
    const QString newest = package.name == quest.finding.package ? quest.updatedTo : QString();
    if (!newest.isEmpty() && quest.updateEndsFailure)
        return searchBelow(quest, package, newest, true);
    std::optional<Take> take = searchBelow(quest, package, package.version, false);
    // A name may have come after the installed release, and gone again before the newest.
    if (!take && !newest.isEmpty())
        take = searchBelow(quest, package, newest, false);
    return take;
}

std::optional<Take> Planner::searchBelow(Quest& quest, const Package& package, const QString& tooNew,
                                         bool endsFailure) {
    using Result = ReleaseProbe::Result;
    const std::unique_ptr<Machine> machine = rehearser_.workshop().open();
    std::optional<Take> best;
    searchReleases(tooNew, [&](const QString& bound) -> ReleaseProbe {
        const PackageIndex index(machine->disk(), rehearser_.environment());
        const Fix fix = PackageManager(*machine, index).downgrade(package, bound);
        if (isSpent() || fix.isAdvice())
            return {};
        Take take;
        if (attempt(quest, fix, take) && followUp(quest, take)) {
            best = std::move(take);
            return {Result::Works};
        }
        if (!take.after)
            return {};
        const QString version = versionIn(take, package.name);
        if (endsFailure)
            return {quest.failsAsBefore(take) ? Result::TooOld : Result::TooNew, version};
        if (!newHarmIn(take, quest.from).empty() || !newlyUnmet(quest.from.home(), take.home()).empty())
            return {};
        return {quest.failsAsBefore(take) ? Result::TooNew : Result::Unclear, version};
    });
    return best;
}

std::optional<Take> Planner::cure(const Take& from, const Finding& finding, int depth) {
    Quest quest{from, finding, depth};
    for (const Fix& fix : fixesFor(finding, from)) {
        if (Take take; !isSpent() && attempt(quest, fix, take) && followUp(quest, take))
            return take;
    }
    for (const QString& name : suspectsOf(finding)) {
        const Package* package = findPackage(from.home().report.environment, name);
        if (package == nullptr)
            continue;
        if (auto take = searchReleasesOf(quest, *package))
            return take;
    }
    if (std::optional<Take> take = std::exchange(quest.harmful, {}); take && followUp(quest, *take))
        return take;
    return quest.partial;
}

Take Planner::solve(Take take) {
    if (std::optional<Take> all = cureAllAtOnce(take))
        take = std::move(*all);
    for (const Finding& target : targetsIn(take)) {
        const Finding* current = stillIn(take, target);
        if (current == nullptr)
            continue;
        if (std::optional<Take> cured = cure(take, Finding(*current), 0))
            take = std::move(*cured);
    }
    return take;
}

} // namespace envscope
