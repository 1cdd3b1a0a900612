#include "core/base/ospath.h"
#include "core/inventory/site_folders.h"
#include "core/inventory/standard_library.h"
#include "core/machine/code_page.h"
#include "core/rules/common_fixes.h"
#include "core/rules/rule.h"

namespace envscope {
namespace {

Fix restore(const Case& subject) {
    const Environment& environment = subject.environment();
    for (const Package& package : environment.packages) {
        if (package.isConda && package.name == u"python")
            return subject.packageManager().reinstall(package);
    }
    if (environment.hasFixedLauncher)
        return advice(
            Message::tr("Have uv install Python %1 again").arg(as::version(environment.pythonSeries())),
            Message::verbatim("uv python install " + environment.pythonSeries()));
    Message title = Message::tr("Install Python again");
    if (!environment.python.isNull())
        title = Message::tr("Install Python %1 again").arg(as::version(environment.pythonSeries()));
    return advice(title, Message::tr("Put it in %1, and this environment keeps its packages.")
                             .arg(as::path(environment.base)));
}

/// Compiled packages fit one series of Python, so only a base of the same series will do.
std::vector<Fix> repointings(const Case& subject) {
    const Environment& environment = subject.environment();
    const QString config = subject.disk().file(ospath::child(environment.path, "pyvenv.cfg"));
    const Environment* best = nullptr;
    for (const Environment& other : subject.surroundings().listed) {
        const bool canBeBase =
            !other.isVirtual() && other.partOf.isEmpty() && other.defect.kind == Defect::Kind::None &&
            other.kind != EnvironmentKind::Embedded && other.architecture != Architecture::X86 &&
            holdsLibrary(subject.disk(), other, {other.standardLibrary});
        // A conda environment is a last resort: its Python changes whenever conda sees fit.
        if (canBeBase && other.pythonSeries() == environment.pythonSeries() &&
            (best == nullptr || best->baseIsConda))
            best = &other;
    }
    if (best == nullptr || config.isEmpty() ||
        (environment.hasFixedLauncher && environment.defect.kind != Defect::Kind::BadConfig))
        return {};
    const QString home = ospath::parent(best->executable);
    Message byHand = Message::tr("By hand, set \"home = %1\" in pyvenv.cfg.").arg(as::path(home));
    if (environment.os().isLinux()) {
        const QString program = ospath::child(home, "python" + environment.pythonSeries());
        if (!subject.disk().isFile(program))
            return {};
        byHand += Message::tr("Then make the link bin/python lead to %1.").arg(as::path(program));
    }
    return {{.title = Message::tr("Point it at the Python %1 in %2").arg(best->python, as::path(home)),
             .detail = byHand,
             .action = RepointVenv{config, home}}};
}

Fix recreate(const Environment& environment) {
    return {
        .title = Message::tr("Make the environment again"),
        .detail = Message::tr(
            "`envscope-cli create NEW-FOLDER --copy-of FOLDER` makes a fresh copy with the same packages."),
        .action = Advice{.folder = environment.path}};
}

Finding libraryGone(const Case& subject) {
    const QString& place = subject.environment().defect.path;
    if (place.endsWith(u"._pth"))
        return {
            .culprit = place,
            .title =
                Message::tr("%1 does not lead to the standard library").arg(as::path(ospath::name(place))),
            .explanation =
                Message::tr("This Python looks only where that file says, and no folder or zip file "
                            "there holds its library whole."),
            .fixes = {advice(Message::tr("Put the standard library back"),
                             Message::tr("Copy its zip file from the same release of the embeddable package, "
                                         "and name that on the first line of %1.")
                                 .arg(as::path(place)))}};
    Finding finding{.culprit = place,
                    .title = Message::tr("Python's standard library is gone"),
                    .explanation =
                        Message::tr("Python cannot start without os.py and the encodings folder, and %1 "
                                    "does not have both.")
                            .arg(as::path(place)),
                    .fixes = repointings(subject)};
    finding.fixes.push_back(restore(subject));
    return finding;
}

/// The other folders of the same Python, such as its DLLs and site-packages, are no fitter than its library.
Fix takeOffPythonPath(const Case& subject, const QString& library) {
    const QString prefix = ospath::parent(library);
    QStringList kept = ospath::splitList(subject.machine().variable("PYTHONPATH"));
    kept.removeIf([&](const QString& path) {
        return ospath::same(path, library) || ospath::isInside(path, library) ||
               ospath::same(path, ospath::child(prefix, "DLLs"));
    });
    return fixes::setVariable("PYTHONPATH", kept.join(subject.os().listSeparator()));
}

Diagnoses foreignLibrary(const Case& subject) {
    const Environment& environment = subject.environment();
    const QStringList pythonPath = ospath::splitList(subject.machine().variable("PYTHONPATH"));
    const std::optional<ForeignLibrary> library = findForeignLibrary(subject.disk(), environment, pythonPath);
    // A Python with a `._pth` file takes no notice of the variable.
    if (!library || !environment.modulePath.contains(library->folder))
        return {};
    Finding finding{
        .culprit = library->folder,
        .title = Message::tr("PYTHONPATH holds the standard library of Python %1").arg(library->series),
        .explanation =
            Message::tr("Python %1 takes its modules from %2 in place of its own, and they do not fit it.")
                .arg(as::version(environment.pythonSeries()), as::path(library->folder)),
        .fixes = {takeOffPythonPath(subject, library->folder)}};
    if (!library->isFatal) {
        finding.severity = Severity::Warning;
        finding.condition = Message::tr("if code uses a part of the library that has changed since then");
    }
    return {{finding}};
}

Finding undecodablePth(const Case& subject) {
    const QString& file = subject.environment().defect.path;
    const int codePage = pthCodePage(subject.machine(), subject.environment());
    Message encoding = Message::tr("code page %1").arg(codePage);
    if (codePage == utf8CodePage || triesUtf8First(subject.environment()))
        encoding = Message::tr("UTF-8");
    Finding finding{
        .culprit = file,
        .title = Message::tr("Python cannot decode %1").arg(as::path(ospath::name(file))),
        .explanation = Message::tr("This Python reads every .pth file in %1 as it starts, and this one is "
                                   "saved in another encoding.")
                           .arg(encoding),
        .fixes = {
            advice(Message::tr("Save %1 in %2").arg(as::path(ospath::name(file)), encoding),
                   Message::tr("Open it in an editor, and choose that encoding with no byte order mark. "
                               "If a folder's name cannot be written in it, rename the folder."))}};
    if (!subject.ownerOf(file))
        finding.fixes.push_back(
            fixes::setAside({file}, Message::tr("The folders that it names then leave the module path.")));
    return finding;
}

Finding undecodable(const Case& subject) {
    const Environment& environment = subject.environment();
    const QString& file = environment.defect.path;
    if (file.endsWith(u".pth"))
        return undecodablePth(subject);
    Fix save =
        advice(Message::tr("Save %1 as UTF-8").arg(as::path(ospath::name(file))),
               Message::tr("By hand, open it in an editor, and choose UTF-8 with no byte order mark."));
    // Pointing a venv at the base that it has writes the file afresh, which must not lose a letter.
    const bool isLegible =
        !subject.disk().readText(file).value_or(QString()).contains(QChar::ReplacementCharacter);
    if (isLegible && !file.endsWith(u"._pth") && !subject.os().isLinux() &&
        !environment.interpreter.isEmpty() && !environment.baseIsStore)
        save.action = RepointVenv{file, environment.base};
    return {.culprit = file,
            .title = Message::tr("Python cannot decode %1").arg(as::path(ospath::name(file))),
            .explanation = Message::tr(
                "Python reads this file as plain UTF-8 as it starts, and it is saved in another encoding."),
            .fixes = {save}};
}

Explanation explainEnvironmentBroken(const Case& subject, const Fault& fault) {
    const Environment& environment = subject.environment();
    if (fault.request.problem != Problem::Missing ||
        !ospath::same(fault.request.name, ospath::name(environment.pythonDll)) ||
        !fault.import.module.isEmpty())
        return std::nullopt;
    return Diagnosis{
        {.culprit = fault.request.name,
         .title = Message::tr("Python's own %1 is gone").arg(as::path(fault.request.name)),
         .explanation = Message::tr("%1 cannot start without it.").arg(as::path(environment.interpreter)),
         .fixes = {restore(subject)}}};
}

Diagnoses inspectEnvironmentBroken(const Case& subject) {
    const Environment& environment = subject.environment();
    // Its program gives it what it lacks on its own.
    if (!environment.partOf.isEmpty() && subject.steps().front()->verdict == Verdict::Unknown)
        return {};
    Finding finding{.culprit = environment.defect.path};
    switch (environment.defect.kind) {
    case Defect::Kind::BaseUnknown: return {};
    case Defect::Kind::None:
    case Defect::Kind::ForeignLibrary: return foreignLibrary(subject);
    case Defect::Kind::LibraryGone: return {{libraryGone(subject)}};
    case Defect::Kind::Undecodable: return {{undecodable(subject)}};
    case Defect::Kind::BaseGone:
        finding.title = Message::tr("The Python that this environment was made from is gone");
        finding.explanation =
            Message::tr("A virtual environment has no Python of its own: it starts %1. That has been "
                        "uninstalled or moved.")
                .arg(as::path(finding.culprit));
        finding.fixes = repointings(subject);
        finding.fixes.push_back(restore(subject));
        break;
    case Defect::Kind::BadConfig:
        finding.title =
            Message::tr("%1 does not say which Python to start").arg(as::path(ospath::name(finding.culprit)));
        finding.explanation =
            Message::tr("A virtual environment finds its Python through the \"home =\" line of this "
                        "file, and there is none.");
        finding.fixes = repointings(subject);
        break;
    case Defect::Kind::ForeignHome:
        finding.title = Message::tr("PYTHONHOME points away from this Python");
        finding.explanation =
            Message::tr("It makes every Python take its standard library from %1, where there is none for "
                        "Python %2.")
                .arg(as::path(subject.machine().variable("PYTHONHOME")),
                     as::version(environment.pythonSeries()));
        finding.fixes = {fixes::setVariable("PYTHONHOME", {})};
        return {{finding}};
    case Defect::Kind::ProgramGone:
        finding.title =
            Message::tr("This environment's %1 is gone").arg(as::path(ospath::name(finding.culprit)));
        finding.explanation = Message::tr("Its packages are still there, but nothing can start it.");
        if (!environment.isVirtual())
            finding.fixes = {restore(subject)};
        break;
    }
    if (environment.isVirtual())
        finding.fixes.push_back(recreate(environment));
    return {{finding}};
}

} // namespace

extern const Rule environmentBrokenFault{"environment-broken", Family::System, Systems::Both,
                                         explainEnvironmentBroken};
extern const Rule environmentBroken{"environment-broken", Family::System, Systems::Both,
                                    inspectEnvironmentBroken};

} // namespace envscope
