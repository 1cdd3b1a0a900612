#include "core/repair/preview.h"

#include "core/base/input_error.h"
#include "core/base/ospath.h"

#include <algorithm>

namespace envscope {
namespace {

/// Those of the machine, if no environment has that path.
const std::vector<Finding>& findingsOf(const Scan& scan, const QString& environment) {
    for (const EnvironmentReport& report : scan.environments) {
        if (report.environment.path == environment)
            return report.findings;
    }
    return scan.findings;
}

bool offers(const std::vector<Finding>& findings, const QString& fixId) {
    return std::ranges::any_of(findings, [&](const Finding& finding) {
        return std::ranges::find(finding.fixes, fixId, &Fix::id) != finding.fixes.end();
    });
}

/// A scan that has the fix, if any has, with its depth. The deep pass takes seconds, so it is made for one
/// environment at a time, the likeliest first.
std::pair<Scan, Depth> scanForFix(const Machine& machine, ScanRequest request, const QString& fixId,
                                  const Progress& progress) {
    const Depth wanted = std::exchange(request.depth, Depth::Quick);
    const Scan quick = runScan(machine, request, progress.flag());
    if (wanted == Depth::Quick || offers(quick.findings, fixId))
        return {quick, Depth::Quick};

    request.depth = Depth::Full;
    const auto likeliest = std::ranges::find_if(
        quick.environments, [&](const EnvironmentReport& each) { return offers(each.findings, fixId); });
    for (const EnvironmentReport& report : quick.environments) {
        if (likeliest != quick.environments.end() && &report != &*likeliest)
            continue;
        throwIfCancelled(progress);
        request.environments = {report.environment.path};
        Scan full = runScan(machine, request, progress.flag());
        if (offers(findingsOf(full, report.environment.path), fixId))
            return {std::move(full), Depth::Full};
    }
    return {quick, Depth::Quick};
}

Layer layerOf(const PreparedFix& fix) {
    if (fix.staged)
        return layerOf(*fix.staged);
    return {fix.preview.plan.steps, fix.preview.plan.variables};
}

void stage(const Workshop& workshop, PreparedFix& fix, const Progress& progress) {
    Preview& preview = fix.preview;
    try {
        fix.staged =
            std::make_shared<const StagedChange>(stageChange(workshop, *preview.plan.change(), progress));
        preview.packagePlan = fix.staged->plan;
        progress.begin(Message::tr("Judging the environment as it would be."));
    } catch (const InputError& error) {
        preview.plan.obstacle = error.message();
    }
}

void judge(const Workshop& workshop, PreparedFix& fix, const Progress& progress) {
    Preview& preview = fix.preview;
    const Plan& plan = preview.plan;
    const Layer layer = layerOf(fix);
    const Reach reach = [&](const Environment& each) {
        return reaches(workshop, layer, plan.environment.path, each);
    };
    const std::unique_ptr<Machine> machine = workshop.open();
    Standing before = surveyMachine(*machine, fix.request, progress.flag());
    deepen(*machine, before, reach, progress.flag(), fix.known.get());
    fix.before = std::make_shared<const Standing>(std::move(before));
    const std::unique_ptr<Machine> changed = openChangedMachine(workshop, layer);
    const Standing after = takeStandingAgain(*changed, *fix.before, progress.flag());
    preview.forecast = effectOf(fix, *changed, after, progress);
    fix.ailing = findAiling(*fix.before, after);
    preview.harm = harmOf(fix, after);
    preview.gains = sentencesOf(findGains(*fix.before, after), plan.environment.path);
}

Effect effectOn(const Plan& plan, const std::vector<Finding>& findings) {
    Effect effect{std::ranges::none_of(findings, [&](const Finding& each) {
        return isSameFinding(each, plan.finding) &&
               (each.severity != Severity::Note || plan.finding.severity == Severity::Note);
    })};
    if (!findings.empty() && findings.front().severity != Severity::Note)
        effect.next = findings.front();
    return effect;
}

} // namespace

bool isSameFinding(const Finding& one, const Finding& other) {
    return one.rule == other.rule && ospath::same(one.culprit, other.culprit);
}

void throwIfCancelled(const Progress& progress) {
    if (progress.isCancelled())
        throw InputError(Message::tr("It was cancelled. Nothing was changed."));
}

Effect effectOf(const PreparedFix& fix, const Machine& machine, const Standing& after,
                const Progress& progress) {
    const Plan& plan = fix.preview.plan;
    if (const auto own = after.environments.find(plan.environment.path);
        fix.known && own != after.environments.end())
        return effectOn(plan, own->second.report.findings);
    const Scan scan = runScan(machine, fix.request, progress.flag());
    return effectOn(plan, findingsOf(scan, plan.environment.path));
}

std::vector<RunningPython> holdersOf(const Workshop& workshop, const Plan& plan) {
    if (!workshop.isLive())
        return {};
    std::vector<RunningPython> pythons = workshop.toolbox().runningPythons();
    const auto isConcerned = [&](const QString& file) {
        return ospath::same(file, plan.environment.executable) ||
               ospath::isInside(file, plan.environment.sitePackages) ||
               std::ranges::any_of(plan.steps, [&](const Step& step) {
                   return ospath::same(step.target, file) || ospath::isInside(file, step.target);
               });
    };
    std::erase_if(pythons, [&](const RunningPython& python) {
        return std::ranges::none_of(python.files, isConcerned);
    });
    return pythons;
}

Layer layerOf(const StagedChange& staged) {
    return {.leaving = staged.exchange.leaving(), .arriving = staged.sources, .fixed = staged.exchange.fixed};
}

Intent intentOf(const QString& environment, const PackageChange& change, const StagedChange* staged) {
    Intent intent{environment};
    if (staged == nullptr)
        return intent;
    std::ranges::transform(staged->plan.packages, std::back_inserter(intent.changed), &PackageVersions::name);
    if (change.choosesBuild)
        intent.named = namesIn(change);
    intent.holder = staged->environment;
    return intent;
}

Messages harmOf(const PreparedFix& fix, const Standing& after) {
    const Plan& plan = fix.preview.plan;
    const Intent intent =
        intentOf(plan.environment.path, fix.staged ? *plan.change() : PackageChange(), fix.staged.get());
    return sentencesOf(findHarm(*fix.before, after, intent), plan.environment.path);
}

PreparedFix outlineFix(const Workshop& workshop, const ScanRequest& request, const QString& fixId,
                       const Progress& progress) {
    const auto [scan, depth] = scanForFix(*workshop.open(), request, fixId, progress);
    throwIfCancelled(progress);
    PreparedFix fix{.preview = {makePlan(workshop, scan, fixId)}, .request = request};
    fix.request.depth = depth;
    const Plan& plan = fix.preview.plan;
    if (!plan.environment.path.isEmpty())
        fix.request.environments = {plan.environment.path};
    const bool isPlain =
        depth == Depth::Full && request.modules.isEmpty() && request.host.isEmpty() && !request.program;
    if (isPlain)
        fix.known = std::make_shared<const EnvironmentReport>(scan.environments.front());
    fix.preview.holders = holdersOf(workshop, plan);
    return fix;
}

PreparedFix rehearse(const Workshop& workshop, PreparedFix fix, const Progress& progress) {
    if (fix.preview.awaitsDownload())
        stage(workshop, fix, progress);
    const Plan& plan = fix.preview.plan;
    if (fix.staged || (!plan.steps.empty() && !plan.runsPrograms()))
        judge(workshop, fix, progress);
    throwIfCancelled(progress);
    return fix;
}

PreparedFix prepareFix(const Workshop& workshop, const ScanRequest& request, const QString& fixId,
                       const Progress& progress) {
    return rehearse(workshop, outlineFix(workshop, request, fixId, progress), progress);
}

} // namespace envscope
