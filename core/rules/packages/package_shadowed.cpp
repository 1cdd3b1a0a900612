#include "core/base/ospath.h"
#include "core/imports/frameworks/recipes.h"
#include "core/knowledge/runtimes.h"
#include "core/knowledge/standard_modules.h"
#include "core/model/names.h"
#include "core/rules/common_fixes.h"
#include "core/rules/module_files.h"
#include "core/rules/needs_behind.h"
#include "core/rules/rule.h"
#include "core/rules/shadows.h"

namespace envscope {
namespace {

using ospath::join;

Fix rename(const QString& copy) {
    return advice(
        Message::tr("Rename %1").arg(as::path(copy)),
        Message::tr("No file or folder of your own may have the name of a package that you import."));
}

/// EnvScope can do it too, unless the copy is the very source that the package was built from.
Fix renameOrAdvise(const Case& subject, const Shadow& shadow) {
    Fix fix = rename(shadow.winner);
    if (!isOwnSource(subject, shadow))
        fix.action = SetAside{{shadow.winner}};
    return fix;
}

Diagnosis shadowed(const Case& subject, const QString& module, const Shadow& shadow) {
    const QString folder = ospath::parent(shadow.winner);
    QStringList pythonPath = ospath::splitList(subject.machine().variable("PYTHONPATH"));
    const bool isOnPythonPath =
        pythonPath.removeIf([&](const QString& entry) { return ospath::same(entry, folder); }) > 0;
    const Package* package = packageIn(subject, shadow.winner);

    std::vector<Fix> cures;
    if (package == nullptr)
        cures.push_back(renameOrAdvise(subject, shadow));
    Message why = Message::tr("Python looks in %1 before it comes to %2.");
    if (ospath::same(folder, ospath::parent(shadow.hidden))) {
        why = Message::tr("No installed package owns it, and in %1 Python prefers it to %2.");
        cures = {fixes::setAside({shadow.winner})};
    } else if (isOnPythonPath) {
        why = Message::tr("PYTHONPATH puts %1 ahead of %2.");
        cures.push_back(fixes::setVariable("PYTHONPATH", pythonPath.join(subject.os().listSeparator())));
    } else if (package != nullptr && !ospath::same(folder, subject.environment().userSite)) {
        cures.push_back(subject.packageManager().uninstall(*package));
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
             .fixes = cures,
             .package = packageName(package != nullptr ? package : packageIn(subject, shadow.hidden))}};
}

/// A full scan also meets modules that nobody may ever import.
bool isWanted(const Case& subject, const QString& module) {
    return subject.depth() != Depth::Full || subject.isAsked() || frameworkModules().contains(module) ||
           subject.build(module) != nullptr;
}

bool isMeant(const Case& subject, const QString& module, const Shadow& shadow) {
    return !isWanted(subject, module) && (isStrayModule(module) || isOwnSource(subject, shadow));
}

/// A script's own folder comes first of all, and a project usually holds its environment.
Explanation inspectProject(const Case& subject, const QString& module, const QString& library) {
    const Environment& environment = subject.environment();
    const QString project = ospath::parent(environment.path);
    const QString copy = moduleIn(subject.disk(), project, module);
    if (!environment.isVirtual() || copy.isEmpty())
        return std::nullopt;
    const QString hidden = moduleIn(subject.disk(), library, module);
    if (hidden.isEmpty() || isMeant(subject, module, {copy, hidden}))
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
    const std::optional<Shadow> shadow = shadowAround(subject, fault.load.target);
    if (!shadow)
        return std::nullopt;
    Diagnosis diagnosis = shadowed(subject, topModuleOf(subject.environment(), fault.load.target), *shadow);
    diagnosis.finding.explanation += Message::tr("That copy does not load here.");
    return diagnosis;
}

bool isSameRelease(const Case& subject, const Shadow& shadow) {
    const Package* winner = packageIn(subject, shadow.winner);
    const Package* hidden = packageIn(subject, shadow.hidden);
    return winner != nullptr && hidden != nullptr && winner->version == hidden->version;
}

Explanation followPackageShadowed(const Case& subject, const Failure& failure) {
    const bool lacksRequirement = absentNeedBehind(subject, failure, Likeness::Close).has_value();
    for (const QString& file : failure.files()) {
        const std::optional<Shadow> shadow = shadowAround(subject, file);
        if (!shadow || isSameRelease(subject, *shadow))
            continue;
        // A real copy that only leads to the cause is innocent, since the hidden one would lead there too.
        const bool isRealCopy =
            packageIn(subject, shadow->winner) != nullptr || isOwnSource(subject, *shadow);
        if (isRealCopy && file != failure.providerFile && (file != failure.importerFile || lacksRequirement))
            continue;
        Diagnosis diagnosis = shadowed(subject, ospath::name(shadow->winner).section(u'.', 0, 0), *shadow);
        diagnosis.finding.explanation += failure.symptom();
        if (const QString& name = diagnosis.finding.package; isRealCopy && !name.isEmpty())
            diagnosis.covers = {name};
        return diagnosis;
    }
    return std::nullopt;
}

Diagnosis inspect(const Case& subject, const QString& module, const Shadow& shadow) {
    Diagnosis diagnosis = shadowed(subject, module, shadow);
    Finding& finding = diagnosis.finding;
    const Package* winner = packageIn(subject, shadow.winner);
    const Package* hidden = packageIn(subject, shadow.hidden);
    if (winner != nullptr || subject.disk().isFile(join(shadow.winner, "version.py")) ||
        !isWanted(subject, module))
        finding.severity = Severity::Warning;
    if (isSameRelease(subject, shadow))
        finding.severity = Severity::Note;
    else if (winner != nullptr && hidden != nullptr)
        finding.explanation += Message::tr("It gets %1, not %2.")
                                   .arg(as::version(winner->version), as::version(hidden->version));
    // A user site can hide dozens of packages, and is one cause.
    if (winner != nullptr && !isWanted(subject, module))
        diagnosis.cause = nameOf(finding.severity) + " shadows in " + ospath::parent(shadow.winner);
    return diagnosis;
}

/// Whether anything imports the standard module from there is not known, so each is a note.
void addHiddenStandardModules(const Case& subject, Diagnoses& found) {
    const Environment& environment = subject.environment();
    if (subject.depth() != Depth::Full || subject.isAsked() || !environment.isVirtual())
        return;
    for (const QString& file : subject.disk().files(ospath::parent(environment.path), u"*.py")) {
        const QString module = ospath::name(file).chopped(3);
        const StandardModule* standard = standardModule(module);
        if (standard == nullptr || standard->mayBeBuiltIn)
            continue;
        if (Explanation diagnosis = inspectProject(subject, module, environment.standardLibrary)) {
            diagnosis->finding.severity = Severity::Note;
            diagnosis->finding.title = Message::tr("The project's own %1 hides the standard module")
                                           .arg(as::path(ospath::name(file)));
            found.push_back(std::move(*diagnosis));
        }
    }
}

Diagnoses inspectPackageShadowed(const Case& subject) {
    Diagnoses found;
    for (const QString& module : subject.modules()) {
        const std::optional<Shadow> shadow = shadowOf(subject, module);
        if (shadow && !isMeant(subject, module, *shadow))
            found.push_back(inspect(subject, module, *shadow));
        if (Explanation diagnosis = inspectProject(subject, module, subject.environment().sitePackages);
            diagnosis && !shadow)
            found.push_back(std::move(*diagnosis));
    }
    addHiddenStandardModules(subject, found);
    return found;
}

} // namespace

extern const Rule packageShadowedFailure{"package-shadowed", Family::Packages, Systems::Both,
                                         followPackageShadowed};
extern const Rule packageShadowedFault{"package-shadowed", Family::Packages, Systems::Both,
                                       explainPackageShadowed};
extern const Rule packageShadowed{"package-shadowed", Family::Packages, Systems::Both,
                                  inspectPackageShadowed};

} // namespace envscope
