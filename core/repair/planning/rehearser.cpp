#include "core/repair/planning/rehearser.h"

#include "core/base/ospath.h"
#include "core/python/specifier.h"
#include "core/repair/planning/merged_change.h"

#include <algorithm>

namespace envscope {
namespace {

Standing takeStanding(const Workshop& workshop, const ScanRequest& request, const EnvironmentReport& quick,
                      const std::atomic_bool& cancelled) {
    const std::unique_ptr<Machine> machine = workshop.open();
    Standing standing = surveyMachine(*machine, request, cancelled, &quick);
    const Reach isHome = [&](const Environment& each) { return request.environments.contains(each.path); };
    deepen(*machine, standing, isHome, cancelled);
    return standing;
}

/// A file that shadows a module would shadow it for pip too, and be run.
QMap<QString, QString> variablesForManagers(const Machine& machine, const Plan& whole) {
    QMap<QString, QString> variables = whole.variables;
    const QStringList folders =
        ospath::splitList(variables.value("PYTHONPATH", machine.variable("PYTHONPATH")));
    QStringList kept = folders;
    kept.removeIf([&](const QString& folder) {
        return std::ranges::any_of(whole.steps, [&](const Step& step) {
            return step.kind == Step::Kind::Move && ospath::same(ospath::parent(step.target), folder);
        });
    });
    if (kept != folders)
        variables.insert("PYTHONPATH", kept.join(machine.os().listSeparator()));
    return variables;
}

bool isOneFileOfBoth(const Step& one, const Step& other) {
    return one.isMachineWide == other.isMachineWide &&
           (ospath::same(one.target, other.target) || ospath::isInside(one.target, other.target) ||
            ospath::isInside(other.target, one.target));
}

[[noreturn]] void refuseOverlap(const Step& step) {
    throw InputError(Message::tr("Another part of the plan changes %1 too. Repair again after this plan.")
                         .arg(step.shownTarget()));
}

/// Each step was worked out for the machine as it is, so none may meet a file that the packages exchange.
void checkApart(const Workshop& workshop, const Take& take) {
    const QStringList files = take.staged->exchange.leaving() + take.staged->exchange.arriving();
    for (const Step& step : take.whole.steps) {
        if (step.kind != Step::Kind::Move && step.kind != Step::Kind::Write)
            continue;
        const QString place = workshop.localPath(step.target);
        if (std::ranges::any_of(files, [&](const QString& file) {
                return tree::keyOf(file) == tree::keyOf(place) || tree::isBelow(file, place);
            }))
            refuseOverlap(step);
    }
}

} // namespace

QString Take::versionOf(const QString& package) const {
    if (!staged)
        return {};
    const auto found = std::ranges::find(staged->plan.packages, package, &PackageVersions::name);
    return found == staged->plan.packages.end() ? QString() : found->after.section(u'=', 0, 0);
}

Rehearser::Rehearser(const Workshop& workshop, ScanRequest request, const Progress& progress)
    : workshop_(workshop), progress_(progress) {
    progress.begin(Message::tr("Judging the environment as it is."));
    const Scan quick =
        runScan(*workshop.open(), {.environments = request.environments, .depth = Depth::Quick});
    if (quick.environments.size() != 1)
        throw InputError(Message::tr("Name one environment, with --env."));
    environment_ = quick.environments.front().environment;
    request.environments = {environment_.path};
    survey_ = std::async(std::launch::async, takeStanding, std::cref(workshop), request,
                         quick.environments.front(), std::cref(progress.flag()));
}

const Standing& Rehearser::before() {
    if (survey_.valid())
        before_ = survey_.get();
    throwIfCancelled(progress_);
    return before_;
}

Take Rehearser::start() {
    return {.whole = {.environment = environment_}, .after = std::make_shared<const Standing>(before())};
}

void Rehearser::add(const Plan& cure, Take& take) const {
    if (cure.change() != nullptr && environment_.defect.kind != Defect::Kind::None &&
        take.whole.variables.isEmpty())
        throw InputError(
            Message::tr("Python must start before its packages can change. Repair again after that."));
    const Plan plan = makePlan(workshop_, {cure.finding, cure.fix, environment_});
    if (!plan.obstacle.isEmpty())
        throw InputError(plan.obstacle);
    if (const PackageChange* change = plan.change()) {
        if (take.staged && change->environment != take.change.environment)
            throw InputError(Message::tr("It changes another environment. Repair again after this plan."));
        take.change = take.change.environment.isEmpty() ? *change : merged({take.change, *change});
    } else {
        for (const Step& step : plan.steps) {
            const bool isYetToCome = step.kind == Step::Kind::Move && step.fingerprint.isEmpty();
            if (isYetToCome || std::ranges::any_of(take.whole.steps, std::bind_front(isOneFileOfBoth, step)))
                refuseOverlap(step);
        }
        std::ranges::copy(plan.steps, std::back_inserter(take.whole.steps));
        take.whole.variables.insert(plan.variables);
    }
    take.cures.push_back(plan);
}

void Rehearser::stage(Take& take) {
    if (!networkFault_.isEmpty())
        throw NetworkError(networkFault_);
    PackageChange change = take.change;
    for (const Need& pin : pins_)
        change.limits.append(pin.name + pin.releases);
    series_.variables = variablesForManagers(*workshop_.open(), take.whole);
    const qint64 downloaded = take.staged ? take.staged->plan.downloadBytes : 0;
    StagedChange staged = stageChange(workshop_, change, progress_, series_);
    staged.plan.downloadBytes += downloaded;
    take.staged = std::make_shared<const StagedChange>(std::move(staged));
    for (const Need& pin : pins_) {
        const QString version = take.versionOf(pin.name);
        const bool isMoved = !version.isEmpty() && version != pin.found;
        if (isMoved && !SpecifierSet::parse(pin.releases).value_or(SpecifierSet()).contains(version)) {
            take.brokenPins.push_back(pin);
            throw InputError(Message::tr("It would install %1 %2, and %3 lists %4.")
                                 .arg(as::package(pin.name), as::version(version), as::path(pin.source),
                                      as::package(pin.spec)));
        }
    }
}

void Rehearser::judge(Take& take) {
    Layer layer;
    if (take.staged) {
        checkApart(workshop_, take);
        layer = layerOf(*take.staged);
    }
    layer.steps = take.whole.steps;
    layer.variables = take.whole.variables;
    progress_.begin(Message::tr("Judging the environment as it would be."));
    before();
    const Reach reach = [&](const Environment& each) {
        return reaches(workshop_, layer, environment_.path, each);
    };
    deepen(*workshop_.open(), before_, reach, progress_.flag());
    Standing after = takeStandingAgain(*openChangedMachine(workshop_, layer), before_, progress_.flag());
    throwIfCancelled(progress_);
    if (!after.environments.contains(environment_.path))
        throw InputError(Message::tr("It would no longer be a Python environment."));
    take.harm = findHarm(before_, after, intentOf(environment_.path, take.change, take.staged.get()));
    take.after = std::make_shared<const Standing>(std::move(after));
}

Take Rehearser::play(const Take& from, const std::vector<Plan>& cures) {
    Take take = from;
    take.after.reset();
    try {
        for (const Plan& cure : cures)
            add(cure, take);
        ++count_;
        for (const Plan& cure : cures)
            progress_.begin(Message::tr("Rehearsal %1: %2").arg(count_, cure.fix.title));
        if (std::ranges::any_of(cures, &Plan::change))
            stage(take);
        judge(take);
    } catch (const NetworkError& error) {
        take.obstacle = networkFault_ = error.message();
    } catch (const InputError& error) {
        take.obstacle = error.message();
    }
    throwIfCancelled(progress_);
    return take;
}

Take Rehearser::play(const PackageChange& change) {
    if (!workshop_.isLive())
        throw InputError(Message::tr("It runs a program, which can be done only on the machine itself."));
    Take take{.whole = {.environment = environment_}, .change = change};
    ++count_;
    stage(take);
    judge(take);
    return take;
}

} // namespace envscope
