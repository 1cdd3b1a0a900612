#include "core/base/ospath.h"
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
        const bool canBeBase = !other.isVirtual() && other.defect.kind == Defect::Kind::None &&
                               other.kind != EnvironmentKind::Embedded &&
                               other.architecture != Architecture::X86;
        // A conda environment is a last resort: its Python changes whenever conda sees fit.
        if (canBeBase && other.pythonSeries() == environment.pythonSeries() &&
            (best == nullptr || best->baseIsConda))
            best = &other;
    }
    // On Linux the link in `bin` counts, not the file.
    if (best == nullptr || config.isEmpty() || environment.os().isLinux())
        return {};
    return {{.title = Message::tr("Point it at the Python %1 in %2").arg(best->python, as::path(best->path)),
             .detail = Message::tr("By hand, set \"home = %1\" in pyvenv.cfg.").arg(as::path(best->path)),
             .action = RepointVenv{config, best->path}}};
}

Fix recreate(const Environment& environment) {
    return {.title = Message::tr("Make the environment again"),
            .detail = Message::tr(
                "Rename its folder, make a new environment in its place, and install its packages again."),
            .action = Advice{.folder = environment.path}};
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
    Finding finding{.culprit = environment.defect.path};
    switch (environment.defect.kind) {
    case Defect::Kind::None:
    case Defect::Kind::BaseUnknown: return {};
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
