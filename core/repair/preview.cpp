#include "core/repair/preview.h"

#include "core/base/ospath.h"
#include "core/base/text.h"

#include <algorithm>

namespace envscope {
namespace {

bool isSame(const Finding& one, const Finding& other) {
    return one.rule == other.rule && ospath::same(one.culprit, other.culprit);
}

const EnvironmentReport* reportOf(const Scan& scan, const QString& path) {
    const auto found = std::ranges::find(scan.environments, path,
                                         [](const EnvironmentReport& each) { return each.environment.path; });
    return found == scan.environments.end() ? nullptr : &*found;
}

void throwIfCancelled(const Progress& progress) {
    if (progress.isCancelled())
        throw InputError(Text::tr("It was cancelled. Nothing was changed."));
}

void judge(const Workshop& workshop, Preview& preview, const Progress& progress) {
    const Plan& plan = preview.plan;
    const Layer layer = preview.staged ? layerOf(*preview.staged) : Layer{plan.steps, plan.variables};
    const Reach reach = [&](const Environment& each) {
        return reaches(workshop, layer, plan.environment.path, each);
    };
    preview.before = std::make_shared<const Standing>(
        takeStanding(*workshop.open(), preview.request, reach, progress.flag()));
    const std::unique_ptr<Machine> changed = openChangedMachine(workshop, layer);
    preview.forecast = effectOn(plan, runScan(*changed, preview.request, progress.flag()));
    const Standing after = takeStandingAgain(*changed, *preview.before, progress.flag());
    preview.harm = harmOf(preview, after);
    preview.ailing = findAiling(*preview.before, after);
    preview.gains = sentencesOf(findGains(*preview.before, after), plan.environment.path);
}

} // namespace

QString Preview::refusal() const {
    if (!plan.obstacle.isEmpty())
        return plan.obstacle;
    if (awaitsDownload())
        return Text::tr("It has not been rehearsed.");
    if (!harm.isEmpty())
        return Text::tr("It would break something that works: %1").arg(harm.first());
    if (forecast && !forecast->isCured)
        return Text::tr("A replay on the changed machine shows that this would not cure it.");
    return {};
}

Effect effectOn(const Plan& plan, const Scan& after) {
    const EnvironmentReport* report = reportOf(after, plan.environment.path);
    const std::vector<Finding>& findings = report != nullptr ? report->findings : after.findings;
    Effect effect{std::ranges::none_of(findings, [&](const Finding& each) {
        return isSame(each, plan.finding) &&
               (each.severity != Severity::Note || plan.finding.severity == Severity::Note);
    })};
    if (!findings.empty() && findings.front().severity != Severity::Note)
        effect.next = findings.front();
    return effect;
}

std::vector<RunningPython> holdersOf(const Workshop& workshop, const Plan& plan) {
    std::vector<RunningPython> pythons =
        workshop.isLive() ? workshop.toolbox().runningPythons() : std::vector<RunningPython>();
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

QStringList harmOf(const Preview& preview, const Standing& after) {
    const Plan& plan = preview.plan;
    Intent intent{plan.environment.path};
    if (preview.staged) {
        std::ranges::transform(preview.staged->packages, std::back_inserter(intent.changed),
                               &PackageVersions::name);
        if (plan.change()->choosesBuild)
            intent.named = namesIn(*plan.change());
        intent.holder = preview.staged->environment;
    }
    return sentencesOf(findHarm(*preview.before, after, intent), plan.environment.path);
}

Preview outlineFix(const Workshop& workshop, const ScanRequest& request, const QString& fixId,
                   const Progress& progress) {
    const Scan scan = runScan(*workshop.open(), request, progress.flag());
    throwIfCancelled(progress);
    Preview preview{makePlan(workshop, scan, fixId), request};
    if (!preview.plan.environment.path.isEmpty())
        preview.request.environments = {preview.plan.environment.path};
    preview.holders = holdersOf(workshop, preview.plan);
    return preview;
}

Preview rehearse(const Workshop& workshop, Preview preview, const Progress& progress) {
    if (preview.awaitsDownload()) {
        try {
            preview.staged =
                std::make_shared<const StagedChange>(stageChange(workshop, *preview.plan.change(), progress));
            progress.tell(Text::tr("Judging the environment as it would be."));
        } catch (const InputError& error) {
            preview.plan.obstacle = error.message().text();
        }
    }
    if (preview.staged || (!preview.plan.steps.empty() && !preview.plan.runsPrograms()))
        judge(workshop, preview, progress);
    throwIfCancelled(progress);
    return preview;
}

Preview previewFix(const Workshop& workshop, const ScanRequest& request, const QString& fixId,
                   const Progress& progress) {
    return rehearse(workshop, outlineFix(workshop, request, fixId, progress), progress);
}

} // namespace envscope
