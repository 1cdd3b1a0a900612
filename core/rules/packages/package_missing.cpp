#include "core/imports/frameworks/recipes.h"
#include "core/inventory/packages.h"
#include "core/rules/common_fixes.h"
#include "core/rules/gpu_advice.h"
#include "core/rules/neighbours.h"
#include "core/rules/rule.h"
#include "core/rules/unmet_needs.h"

#include <algorithm>

namespace envscope {
namespace {

/// A module's name need not be its package's, and a guess could install a stranger's code.
std::vector<Fix> installModule(const Case& subject, const QString& module) {
    const QMap<QString, QString> known{{"cv2", "opencv-python"},
                                       {"numpy", "numpy"},
                                       {"torch", "torch"},
                                       {"tensorflow", "tensorflow"},
                                       {"onnxruntime", "onnxruntime"},
                                       {"ctranslate2", "ctranslate2"},
                                       {"pkg_resources", "setuptools<81"}};
    if (module == u"torch" && subject.inventory().hasNvidiaCard)
        return torchForThisMachine(subject);
    if (known.contains(module))
        return {subject.packageManager().installWithPip({known[module]})};
    return {advice(Message::tr("Install the package that has %1").arg(as::package(module)),
                   Message::tr("Use this environment's own Python: %1")
                       .arg(as::path(subject.environment().executable)))};
}

Diagnosis absentModule(const Case& subject, const ImportResult& step) {
    const QString& module = step.obstacle.subject;
    Finding finding{.culprit = module,
                    .title = Message::tr("%1 is not installed in this environment").arg(as::package(module)),
                    .explanation = Message::tr("No folder on this Python's path holds it."),
                    .module = step.module};
    const Package* package = subject.index().installerOf(module, subject.environment().sitePackages);
    std::vector<Need> absent = absentNeeds(subject, package);
    // Of those that require it, the one that was imported is the one to name.
    if (const Package* imported = installerOf(subject, step.module.section(u'.', 0, 0)))
        std::ranges::stable_partition(absent,
                                      [&](const Need& need) { return need.source == imported->metadata; });
    const auto body = std::ranges::find_if(absent, [&](const Need& need) {
        return moduleNamedBy({.name = need.name, .isConda = need.isConda}) == module;
    });
    if (package == nullptr && body != absent.end() && module != step.module) {
        finding.culprit = body->name;
        finding.title = titleOf(*body);
        finding.explanation = Message::tr("%1 %2 requires %3, and \"import %4\" fails without it.")
                                  .arg(as::package(body->requirer), as::version(body->requirerVersion),
                                       as::package(body->spec), as::package(step.module));
        finding.fixes = installAbsent(subject, *body);
        return {finding, causeOf(*body)};
    }
    if (package == nullptr) {
        finding.fixes = installModule(subject, module);
        return {finding, causeOfNeedsOf(subject, step.module.section(u'.', 0, 0))};
    }
    // A wheel can be an empty shell that leaves the files to one of its requirements.
    if (body != absent.end()) {
        finding.culprit = body->name;
        finding.explanation =
            Message::tr(
                "On Windows, %1 %2 has no files of its own. They come with %3, which is not installed: lock "
                "files made on another system leave it out.")
                .arg(as::package(package->name), as::version(package->version), as::package(body->name));
        finding.fixes = {subject.packageManager().meet({*body})};
    } else {
        finding.explanation = Message::tr("%1 %2 is recorded as installed, but its files are gone.")
                                  .arg(as::package(package->name), as::version(package->version));
        finding.fixes = {subject.packageManager().reinstall(*package)};
    }
    return {finding, causeOf({.requirer = package->name})};
}

/// What a package here requires belongs here, so another environment that has it is only a last resort.
Diagnosis withOfferOfOthers(Diagnosis diagnosis) {
    const Finding& finding = diagnosis.finding;
    const bool isWantedItself =
        finding.module.startsWith(finding.culprit) || frameworkModules().contains(finding.culprit);
    diagnosis.otherEnvironment = isWantedItself ? Offer::First : Offer::Last;
    return diagnosis;
}

Diagnoses inspectPackageMissing(const Case& subject) {
    Diagnoses found;
    for (const ImportResult* step : subject.steps()) {
        if (step->obstacle.kind == Obstacle::Kind::ModuleAbsent)
            found.push_back(withOfferOfOthers(absentModule(subject, *step)));
    }
    return found;
}

Diagnoses inspectAbsentNeeds(const Case& subject) {
    Diagnoses found;
    for (const Need& need : subject.index().needs()) {
        if (!need.isAbsent)
            continue;
        Finding finding = warningOf(subject, need);
        if (need.hasStandIn) {
            finding.severity = Severity::Note;
            finding.explanation =
                Message::tr("%1 %2 declares it as a requirement, but its module is there under "
                            "another name. Installing it would overwrite that one.")
                    .arg(as::package(need.requirer), as::version(need.requirerVersion));
            finding.fixes = {advice(Message::tr("Leave it as it is"))};
            found.push_back({finding});
        } else {
            finding.fixes = installAbsent(subject, need);
            found.push_back({finding, causeOf(need)});
        }
    }
    std::ranges::stable_sort(found, std::greater{},
                             [](const Diagnosis& each) { return each.finding.severity; });
    return found;
}

/// The module is in another environment, and an editor or a notebook runs this one.
Diagnoses compareWithEquipped(const EnvironmentReport& report, const Neighbours& neighbours) {
    const EnvironmentReport* equipped = neighbours.firstThatLoads();
    const Environment& bare = report.environment;
    if (!report.imports.empty() || report.has(Severity::Error) || bare.usedBy.empty() || equipped == nullptr)
        return {};
    const QString& module = equipped->imports.front().module;
    return {{{.severity = Severity::Note,
              .culprit = module,
              .title = Message::tr("%1 runs this environment, which has no %2")
                           .arg(as::text(bare.usedBy.front().tool), as::package(module)),
              .explanation = Message::tr("\"import %1\" would fail there. It is installed in %2.")
                                 .arg(as::package(module), as::path(equipped->environment.path)),
              .fixes = {fixes::useEnvironment(equipped->environment)}}}};
}

} // namespace

extern const Rule packageMissing{"package-missing", Family::Packages, Systems::Both, inspectPackageMissing};
extern const Rule requirementMissing{"package-missing", Family::Packages, Systems::Both, inspectAbsentNeeds};
extern const Rule packageInOtherEnvironment{"package-missing", Family::Packages, Systems::Both,
                                            compareWithEquipped};

} // namespace envscope
