#include "core/imports/frameworks/recipes.h"
#include "core/inventory/packages.h"
#include "core/knowledge/usual_packages.h"
#include "core/rules/common_fixes.h"
#include "core/rules/gpu_advice.h"
#include "core/rules/integrity.h"
#include "core/rules/needs_behind.h"
#include "core/rules/neighbours.h"
#include "core/rules/rule.h"
#include "core/rules/unmet_needs.h"

#include <algorithm>

namespace envscope {
namespace {

/// A module's name need not be its package's, and a guess could install a stranger's code.
std::vector<Fix> installModule(const Case& subject, const QString& module) {
    if (module == u"torch" && subject.inventory().hasNvidiaCard)
        return torchForThisMachine(subject);
    if (const QString package = usualPackageOf(module); !package.isEmpty())
        return {subject.packageManager().installWithPip({package})};
    return {advice(Message::tr("Install the package that has %1").arg(as::package(module)),
                   Message::tr("Use this environment's own Python: %1")
                       .arg(as::path(subject.environment().executable)))};
}

Diagnosis absentRequirement(const Case& subject, const Failure& failure, const Need& need) {
    Finding finding = warningOf(subject, need);
    finding.severity = Severity::Error;
    finding.module = failure.import.module;
    finding.explanation = failure.symptom() + declarationOf(need);
    finding.fixes = installAbsent(subject, need);
    return {.finding = finding, .covers = {causeOf(need)}};
}

/// A package is recorded, and its module is not there.
Diagnosis absentFiles(const Case& subject, const Package& package, Finding finding) {
    // A wheel can be an empty shell that leaves the files to one of its requirements.
    const std::vector<Need> absent = absentNeeds(subject, &package);
    const auto body = std::ranges::find_if(absent, [&](const Need& need) {
        return moduleNamedBy({.name = need.name, .isConda = need.isConda}) == finding.culprit;
    });
    if (body == absent.end()) {
        finding.explanation =
            Message::tr("%1 is recorded as installed, but its files are gone.").arg(releaseOf(package));
        finding.fixes = {subject.packageManager().reinstall(package)};
        finding.package = packageName(&package);
        return {.finding = finding, .cause = causeOfDamageTo(package)};
    }
    finding.culprit = body->name;
    finding.explanation =
        Message::tr("On Windows, %1 has no files of its own. They come with %2, which is not "
                    "installed: lock files made on another system leave it out.")
            .arg(releaseOf(package), as::package(body->name));
    finding.fixes = {subject.packageManager().meet({*body})};
    return {.finding = finding, .covers = {causeOf(*body)}};
}

Diagnosis absentModule(const Case& subject, const Failure& failure) {
    const QString module =
        failure.is(Failure::Kind::ModuleAbsent) ? failure.wanted : failure.obstacle.subject;
    Finding finding{.culprit = module,
                    .title = Message::tr("%1 is not installed in this environment").arg(as::package(module)),
                    .explanation = Message::tr("No folder on this Python's path holds it."),
                    .module = failure.import.module};
    const Package* package = subject.index().installerOf(module, subject.environment().sitePackages);
    if (package != nullptr && failure.is(Failure::Kind::ModuleAbsent))
        return absentFiles(subject, *package, finding);
    if (module == u"pkg_resources") {
        finding.explanation =
            Message::tr("It was part of setuptools up to release 81, and virtual environments "
                        "have no setuptools from Python 3.12 on.");
    } else if (const std::optional<Need> need = absentNeedBehind(subject, failure, Likeness::Any)) {
        return absentRequirement(subject, failure, *need);
    } else if (failure.is(Failure::Kind::NameAbsent)) {
        finding.culprit = failure.wanted;
        finding.title =
            Message::tr("%1 is not installed in this environment").arg(as::package(failure.wanted));
    }
    finding.fixes = installModule(subject, finding.culprit);
    if (failure.importer != nullptr) {
        finding.explanation += Message::tr("%1 imports it.").arg(failure.importerName());
        finding.fixes.push_back(subject.packageManager().upgrade(*failure.importer));
    }
    Diagnosis diagnosis{finding};
    if (const auto* change = finding.fixes.front().actionAs<PackageChange>())
        diagnosis.covers = namesIn(*change);
    return diagnosis;
}

/// What a package here requires belongs here, so another environment that has it is only a last resort.
Diagnosis withOfferOfOthers(Diagnosis diagnosis) {
    const Finding& finding = diagnosis.finding;
    const bool isWantedItself =
        finding.module.startsWith(finding.culprit) || frameworkModules().contains(finding.culprit);
    diagnosis.otherEnvironment = isWantedItself ? Offer::First : Offer::Last;
    return diagnosis;
}

Explanation followAbsentRequirement(const Case& subject, const Failure& failure) {
    const std::optional<Need> need = absentNeedBehind(subject, failure, Likeness::Close);
    if (!need)
        return std::nullopt;
    return withOfferOfOthers(absentRequirement(subject, failure, *need));
}

Explanation followPackageMissing(const Case& subject, const Failure& failure) {
    const bool isWithinPackage = failure.provider != nullptr && failure.provider == failure.importer;
    if (!failure.lacksModule() || isWithinPackage)
        return std::nullopt;
    return withOfferOfOthers(absentModule(subject, failure));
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
    if (firstFrameworkOf(report) != nullptr || report.has(Severity::Error) || bare.usedBy.empty() ||
        equipped == nullptr)
        return {};
    const QString& module = firstFrameworkOf(*equipped)->module;
    return {{{.severity = Severity::Note,
              .culprit = module,
              .title = Message::tr("%1 runs this environment, which has no %2")
                           .arg(as::text(bare.usedBy.front().tool), as::package(module)),
              .explanation = Message::tr("\"import %1\" would fail there. It is installed in %2.")
                                 .arg(as::package(module), as::path(equipped->environment.path)),
              .fixes = {fixes::useEnvironment(equipped->environment)}}}};
}

} // namespace

extern const Rule packageMissing{"package-missing", Family::Packages, Systems::Both, followPackageMissing};
extern const Rule requirementMissingFailure{"package-missing", Family::Packages, Systems::Both,
                                            followAbsentRequirement};
extern const Rule requirementMissing{"package-missing", Family::Packages, Systems::Both, inspectAbsentNeeds};
extern const Rule packageInOtherEnvironment{"package-missing", Family::Packages, Systems::Both,
                                            compareWithEquipped};

} // namespace envscope
