#include "core/repair/plan.h"

#include "core/machine/ospath.h"
#include "core/repair/startup_file.h"
#include "core/repair/variable_steps.h"
#include "core/text.h"

#include <QFileInfo>

#include <algorithm>

namespace envscope {
namespace {

using ospath::join;

bool needsAdministrator(const Workshop& workshop, const QString& folder) {
    return workshop.isLive() && workshop.host().needsAdministrator(workshop.hostPath(folder));
}

Step writing(const Workshop& workshop, const QString& file, const std::optional<QByteArray>& bytes) {
    return {.kind = Step::Kind::Write,
            .target = file,
            .before = workshop.read(file),
            .after = bytes,
            .needsAdministrator = needsAdministrator(workshop, ospath::parent(file))};
}

std::vector<Step> settingAside(const Workshop& workshop, const Fix& fix) {
    QString shelf;
    for (int number = 1; shelf.isEmpty() || QFileInfo::exists(workshop.hostPath(shelf)); ++number)
        shelf = join(workshop.ownFolder(), QString(R"(set-aside\%1)").arg(number));
    std::vector<Step> steps;
    for (const QString& path : fix.paths)
        steps.push_back({.target = path,
                         // Under its whole path, so that it can be put back by hand too.
                         .store = join(shelf, QString(path).remove(ospath::isPosix(path) ? 0 : 1, 1)),
                         .fingerprint = workshop.fingerprint(path),
                         .needsAdministrator = needsAdministrator(workshop, ospath::parent(path))});
    return steps;
}

QByteArray withHome(const QByteArray& config, const QString& home) {
    const QString text = decodeText(config);
    const QString ending = text.contains(u"\r\n") || text.isEmpty() ? "\r\n" : "\n";
    // Those that name the old Python by other keys would send pip and virtualenv back to it.
    const QString program = ospath::child(home, "python.exe");
    const QMap<QString, QString> values{{"executable", program},
                                        {"base-executable", program},
                                        {"base-prefix", home},
                                        {"base-exec-prefix", home}};
    QStringList lines{"home = " + home};
    for (const QString& line : QString(text).remove(u'\r').split(u'\n', Qt::SkipEmptyParts)) {
        const QString key = line.section(u'=', 0, 0).trimmed().toLower();
        if (key != u"home")
            lines.append(values.contains(key) ? QString(key + " = " + values[key]) : line);
    }
    return QString(lines.join(ending) + ending).toUtf8();
}

void addCommands(const Workshop& workshop, Plan& plan) {
    const std::unique_ptr<Machine> machine = workshop.open();
    const Environment& environment = plan.environment;
    QList<QStringList> commands = plan.fix.preparation + QList<QStringList>{plan.fix.command};
    const bool usesPip = std::ranges::any_of(
        commands, [](const QStringList& each) { return each.mid(1, 3).join(u' ').contains(u"-m pip"); });
    const bool hasPip = std::ranges::any_of(environment.modulePath, [&](const QString& folder) {
        return machine->disk().isFolder(join(folder, "pip"));
    });
    if (usesPip && !hasPip)
        commands.prepend({environment.executable, "-m", "ensurepip"});

    for (QStringList& command : commands) {
        const QString program = findProgram(*machine, command.first());
        if (program.isEmpty())
            plan.obstacle = Text::tr("%1 was not found on PATH.").arg(command.first());
        else
            command.first() = program;
        plan.steps.push_back({.kind = Step::Kind::Run, .command = command, .variables = plan.fix.variables});
    }
    if (!workshop.isLive())
        plan.obstacle = Text::tr("It runs a program, which can be done only on the machine itself.");
}

void addSteps(const Workshop& workshop, Plan& plan) {
    const Fix& fix = plan.fix;
    switch (fix.kind) {
    case FixKind::SetAside: plan.steps = settingAside(workshop, fix); break;
    case FixKind::RegisterDllFolder:
    case FixKind::PrependProcessPath:
    case FixKind::PreloadDll:
        plan.steps = {writing(workshop, join(plan.environment.sitePackages, "envscope-" + fix.id + ".pth"),
                              startupFileFor(fix))};
        break;
    case FixKind::RepointVenv:
        plan.steps = {writing(workshop, fix.paths.first(),
                              withHome(workshop.read(fix.paths.first()).value_or(QByteArray()), fix.folder))};
        break;
    case FixKind::SetVariable:
    case FixKind::AddPathEntry:
    case FixKind::RemovePathEntry: addVariableSteps(workshop, plan); break;
    case FixKind::RunPackageManager:
    case FixKind::InstallRedistributable: addCommands(workshop, plan); break;
    case FixKind::OpenPage:
    case FixKind::Manual: plan.obstacle = Text::tr("Only you can do this."); break;
    }
}

std::optional<Plan> findFix(const std::vector<Finding>& findings, const Environment& environment,
                            const QString& id) {
    for (const Finding& finding : findings) {
        if (const auto fix = std::ranges::find(finding.fixes, id, &Fix::id); fix != finding.fixes.end())
            return Plan{finding, *fix, environment};
    }
    return std::nullopt;
}

} // namespace

QString findProgram(const Machine& machine, const QString& name) {
    QStringList folders = ospath::splitList(machine.variable("PATH"));
    folders << machine.below("USERPROFILE", R"(.local\bin)") << machine.below("USERPROFILE", R"(.pixi\bin)")
            << machine.below("APPDATA", R"(Python\Scripts)");
    for (const QString& folder : std::as_const(folders)) {
        if (QString program = machine.disk().file(
                join(folder, ospath::isAbsolute(name) || machine.isLinux() ? name : QString(name + ".exe")));
            !program.isEmpty())
            return program;
    }
    return {};
}

bool Plan::runsPrograms() const {
    return std::ranges::find(steps, Step::Kind::Run, &Step::kind) != steps.end();
}

bool Plan::needsAdministrator() const {
    return std::ranges::any_of(steps, &Step::needsAdministrator);
}

Plan makePlan(const Workshop& workshop, const Scan& scan, const QString& fixId) {
    std::optional<Plan> plan = findFix(scan.findings, {}, fixId);
    for (const EnvironmentReport& report : scan.environments) {
        if (!plan)
            plan = findFix(report.findings, report.environment, fixId);
    }
    if (!plan)
        throw InputError(
            Text::tr("No finding has the fix %1 now. The machine may have changed since the scan that gave "
                     "it, or that scan had other options.")
                .arg(fixId));
    addSteps(workshop, *plan);
    if (plan->environment.isLinux() && plan->needsAdministrator())
        plan->obstacle =
            Text::tr("Only root can change that folder. Run the lines for doing it by hand as root.");
    return *plan;
}

} // namespace envscope
