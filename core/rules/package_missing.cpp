#include "core/rules/package_missing.h"

#include "core/fixes/common_fixes.h"
#include "core/inventory/packages.h"
#include "core/loader/recipes.h"
#include "core/machine/ospath.h"
#include "core/rules/gpu_advice.h"
#include "core/rules/rules.h"
#include "core/rules/unmet_needs.h"

#include <algorithm>

namespace envscope {
namespace {

using ospath::join;

constexpr const char* rule = "package-missing";

/// Those that a package lacks, or that any lacks if it is null.
std::vector<Need> absentNeeds(const Case& subject, const Package* package) {
    std::vector<Need> absent =
        package != nullptr ? subject.index().needsOf(*package) : subject.index().needs();
    std::erase_if(absent, [](const Need& need) { return !need.isAbsent || need.hasStandIn; });
    return absent;
}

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
    return {fixes::manual(
        Text::tr("Install the package that has %1").arg(module),
        Text::tr("Use this environment's own Python: %1").arg(subject.environment().executable))};
}

const Package* installerOf(const Case& subject, const QString& module) {
    const Environment& environment = subject.environment();
    const Build* build = subject.build(module);
    return subject.index().installerOf(module, build != nullptr ? ospath::parent(build->folder)
                                                                : environment.sitePackages);
}

Diagnosis absentModule(const Case& subject, const ImportResult& step) {
    const QString& module = step.obstacle.subject;
    Finding finding{.culprit = module,
                    .title = Text::tr("%1 is not installed in this environment").arg(module),
                    .explanation = Text::tr("No folder on this Python's path holds it."),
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
        finding.explanation = Text::tr("%1 %2 requires %3, and \"import %4\" fails without it.")
                                  .arg(body->requirer, body->requirerVersion, body->spec, step.module);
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
            Text::tr(
                "On Windows, %1 %2 has no files of its own. They come with %3, which is not installed: lock "
                "files made on another system leave it out.")
                .arg(package->name, package->version, body->name);
        finding.fixes = {subject.packageManager().meet({*body})};
    } else {
        finding.explanation = Text::tr("%1 %2 is recorded as installed, but its files are gone.")
                                  .arg(package->name, package->version);
        finding.fixes = {subject.packageManager().reinstall(*package)};
    }
    return {finding, causeOf({.requirer = package->name})};
}

Fix pick(const Environment& other, const QString& environment, const QString& culprit) {
    Fix fix = fixes::manual(
        Text::tr("Use the environment in %1").arg(other.path),
        Text::tr("Choose %1 as the notebook's kernel or the editor's interpreter.").arg(other.executable));
    fix.folder = other.path;
    fix.id = makeFixId(fix, environment, rule + culprit);
    return fix;
}

Finding editorNote(const EnvironmentReport& bare, const EnvironmentReport& equipped) {
    const QString& module = equipped.imports.front().module;
    return {.rule = rule,
            .severity = Severity::Note,
            .culprit = module,
            .title = Text::tr("%1 runs this environment, which has no %2")
                         .arg(bare.environment.usedBy.front().tool, module),
            .explanation = Text::tr("\"import %1\" would fail there. It is installed in %2.")
                               .arg(module, equipped.environment.path),
            .fixes = {pick(equipped.environment, bare.environment.path, module)}};
}

} // namespace

std::optional<Fix> installAbsentNvidiaWheels(const Case& subject, const QString& module) {
    const Package* package = installerOf(subject, module);
    std::vector<Need> absent = package != nullptr ? absentNeeds(subject, package) : std::vector<Need>();
    std::erase_if(absent, [](const Need& need) { return !need.name.startsWith(u"nvidia-"); });
    return absent.empty() ? std::nullopt : std::optional(subject.packageManager().meet(absent));
}

QString causeOfNeedsOf(const Case& subject, const QString& module) {
    const Package* package = installerOf(subject, module);
    return causeOf({.requirer = package != nullptr ? package->name : module});
}

Diagnoses inspectPackageMissing(const Case& subject) {
    Diagnoses found;
    for (const ImportResult* step : subject.steps()) {
        if (step->obstacle.kind == Obstacle::Kind::ModuleAbsent)
            found.push_back(absentModule(subject, *step));
    }
    return found;
}

void pointToOtherEnvironments(const Disk& disk, const std::vector<Environment>& listed,
                              std::vector<EnvironmentReport>& reports) {
    std::vector<const Environment*> others;
    others.reserve(reports.size() + listed.size());
    for (const EnvironmentReport& report : reports)
        others.push_back(&report.environment);
    for (const Environment& environment : listed)
        others.push_back(&environment);
    const auto equipped = std::ranges::find_if(reports, [](const EnvironmentReport& each) {
        return !each.imports.empty() && each.imports.front().verdict == Verdict::Loads;
    });

    for (EnvironmentReport& report : reports) {
        for (Finding& finding : report.findings) {
            if (finding.rule != QLatin1StringView(rule) || finding.severity != Severity::Error)
                continue;
            const auto holder = std::ranges::find_if(others, [&](const Environment* other) {
                return other->defect.kind == Defect::Kind::None && other->path != report.environment.path &&
                       disk.isFile(join(other->sitePackages, finding.culprit + R"(\__init__.py)"));
            });
            if (holder == others.end())
                continue;
            finding.explanation += u' ' + Text::tr("It is installed in %1.").arg((*holder)->path);
            // What a package here requires belongs here.
            const bool isRequirement =
                !finding.module.startsWith(finding.culprit) && !frameworkModules().contains(finding.culprit);
            finding.fixes.insert(isRequirement ? finding.fixes.end() : finding.fixes.begin(),
                                 pick(**holder, report.environment.path, finding.culprit));
        }
        if (report.imports.empty() && !report.has(Severity::Error) && !report.environment.usedBy.empty() &&
            equipped != reports.end())
            report.findings.push_back(editorNote(report, *equipped));
    }
}

} // namespace envscope
