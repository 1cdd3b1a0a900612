#include "core/base/ospath.h"
#include "core/inventory/packages.h"
#include "core/knowledge/runtimes.h"
#include "core/rules/common_fixes.h"
#include "core/rules/rule.h"

namespace envscope {
namespace {

using ospath::join;

/// The package's folder, or the module's file; empty if there is neither. A bare folder shadows nothing.
QString moduleIn(const Disk& disk, const QString& folder, const QString& module) {
    if (disk.isFile(join(folder, module + R"(\__init__.py)")))
        return disk.folder(join(folder, module));
    return disk.file(join(folder, module + ".py"));
}

struct Shadow {
    QString winner;
    /// The environment's own copy.
    QString hidden;
};

std::optional<Shadow> shadowOf(const Case& subject, const QString& module) {
    const Environment& environment = subject.environment();
    QString winner;
    for (const QString& folder : environment.modulePath) {
        const QString copy = moduleIn(subject.disk(), folder, module);
        if (ospath::same(folder, environment.sitePackages)) {
            if (winner.isEmpty() || copy.isEmpty())
                break;
            return Shadow{winner, copy};
        }
        if (winner.isEmpty() && !ospath::isInside(folder, environment.base))
            winner = copy;
    }
    return std::nullopt;
}

const Package* packageIn(const Case& subject, const QString& copy) {
    const std::vector<const Package*> installers = subject.index().installersOf(copy);
    return installers.empty() ? nullptr : installers.front();
}

Fix rename(const QString& copy) {
    return advice(
        Message::tr("Rename %1").arg(as::path(copy)),
        Message::tr("No file or folder of your own may have the name of a package that you import."));
}

Diagnosis shadowed(const Case& subject, const QString& module, const Shadow& shadow) {
    const QString folder = ospath::parent(shadow.winner);
    QStringList pythonPath = ospath::splitList(subject.machine().variable("PYTHONPATH"));
    const bool isOnPythonPath =
        pythonPath.removeIf([&](const QString& entry) { return ospath::same(entry, folder); }) > 0;
    const Package* package = packageIn(subject, shadow.winner);

    std::vector<Fix> cures;
    if (package == nullptr)
        cures.push_back(rename(shadow.winner));
    Message why = Message::tr("Python looks in %1 before it comes to %2.");
    if (isOnPythonPath) {
        why = Message::tr("PYTHONPATH puts %1 ahead of %2.");
        cures.push_back(fixes::setVariable("PYTHONPATH", pythonPath.join(subject.os().listSeparator())));
    } else if (package != nullptr) {
        cures.push_back(subject.packageManager().uninstall(*package));
        cures.back().detail =
            Message::tr("pip removes the copy that Python finds first. Every Python %1 of this user "
                        "shares it, so another may lose it too.")
                .arg(as::version(subject.environment().pythonSeries()));
        cures.push_back(advice(Message::tr("Turn the user site off for this environment"),
                               Message::tr("Start its Python with -s, or with PYTHONNOUSERSITE=1.")));
    }
    return {{.culprit = shadow.winner,
             .title =
                 Message::tr("Another %1 is imported instead of this environment's").arg(as::package(module)),
             .explanation = why.arg(as::path(folder), as::path(shadow.hidden)),
             .module = module,
             .fixes = cures}};
}

/// A script's own folder comes first of all, and a project usually holds its environment.
Explanation inspectProject(const Case& subject, const QString& module) {
    const Environment& environment = subject.environment();
    const QString project = ospath::parent(environment.path);
    const QString copy = moduleIn(subject.disk(), project, module);
    if (!environment.isVirtual() || copy.isEmpty() ||
        moduleIn(subject.disk(), environment.sitePackages, module).isEmpty())
        return std::nullopt;
    return Diagnosis{
        {.severity = Severity::Warning,
         .culprit = copy,
         .title =
             Message::tr("The project's own %1 hides the installed one").arg(as::path(ospath::name(copy))),
         .explanation = Message::tr("Python looks in a script's folder before any other."),
         .module = module,
         .fixes = {rename(copy)},
         .condition = Message::tr("if Python is run from %1").arg(as::path(project))}};
}

Explanation explainPackageShadowed(const Case& subject, const Fault& fault) {
    // The environment's own copy would meet these too.
    if (isMsvcRuntimeName(fault.request.name) || ospath::same(fault.request.name, u"nvcuda.dll"))
        return std::nullopt;
    for (const QString& module : subject.modules()) {
        if (const auto shadow = shadowOf(subject, module);
            shadow && ospath::isInside(fault.load.target, shadow->winner)) {
            Diagnosis diagnosis = shadowed(subject, module, *shadow);
            diagnosis.finding.explanation += Message::tr("That copy does not load here.");
            return diagnosis;
        }
    }
    return std::nullopt;
}

Diagnoses inspectPackageShadowed(const Case& subject) {
    Diagnoses found;
    for (const QString& module : subject.modules()) {
        const auto shadow = shadowOf(subject, module);
        if (Explanation diagnosis = inspectProject(subject, module); diagnosis && !shadow)
            found.push_back(std::move(*diagnosis));
        if (!shadow)
            continue;
        Finding& finding = found.emplace_back(shadowed(subject, module, *shadow)).finding;
        const Package* winner = packageIn(subject, shadow->winner);
        const Package* hidden = packageIn(subject, shadow->hidden);
        const bool isRealCopy =
            winner != nullptr || subject.disk().isFile(join(shadow->winner, "version.py"));
        if (isRealCopy)
            finding.severity = Severity::Warning;
        if (winner != nullptr && hidden != nullptr && winner->version == hidden->version)
            finding.severity = Severity::Note;
        else if (winner != nullptr && hidden != nullptr)
            finding.explanation += Message::tr("It gets %1, not %2.")
                                       .arg(as::version(winner->version), as::version(hidden->version));
    }
    return found;
}

} // namespace

extern const Rule packageShadowedFault{"package-shadowed", Family::Packages, Systems::Both,
                                       explainPackageShadowed};
extern const Rule packageShadowed{"package-shadowed", Family::Packages, Systems::Both,
                                  inspectPackageShadowed};

} // namespace envscope
