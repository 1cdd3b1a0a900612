#include "core/repair/plan.h"

#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/repair/startup_file.h"
#include "core/repair/variable_steps.h"

#include <QFileInfo>

#include <algorithm>

namespace envscope {
namespace {

using ospath::join;

bool needsAdministrator(const Workshop& workshop, const QString& folder) {
    return workshop.isLive() && workshop.toolbox().needsAdministrator(workshop.localPath(folder));
}

Step writing(const Workshop& workshop, const QString& file, const std::optional<QByteArray>& bytes) {
    return {.kind = Step::Kind::Write,
            .target = file,
            .before = workshop.read(file),
            .after = bytes,
            .needsAdministrator = needsAdministrator(workshop, ospath::parent(file))};
}

/// Under its whole path, so that it can be put back by hand too.
QString placeOn(const QString& shelf, const QString& path) {
    if (ospath::isPosix(path))
        return join(shelf, path.mid(1));
    return join(shelf, QString(path).remove(1, 1));
}

/// The user's own code stays in its folder, under a name that hides no module. Empty for anything else.
QString nameBeside(const Workshop& workshop, const Environment& environment, const QString& path) {
    const bool isFile = path.endsWith(u".py", Qt::CaseInsensitive);
    const bool isCode = isFile || QFileInfo::exists(workshop.localPath(path) + "/__init__.py");
    if (!isCode || ospath::isInside(path, environment.sitePackages) ||
        ospath::isInside(path, environment.userSite))
        return {};
    QString name;
    for (QString mark = "_own"; name.isEmpty() || QFileInfo::exists(workshop.localPath(name)); mark += u'_')
        name = QString(path).insert(path.size() - (isFile ? 3 : 0), mark);
    return name;
}

std::vector<Step> settingAside(const Workshop& workshop, const Environment& environment,
                               const SetAside& aside) {
    QString shelf;
    for (int number = 1; shelf.isEmpty() || QFileInfo::exists(workshop.localPath(shelf)); ++number)
        shelf = join(workshop.ownFolder(), QString(R"(set-aside\%1)").arg(number));
    std::vector<Step> steps;
    for (const QString& path : aside.paths) {
        const QString beside = nameBeside(workshop, environment, path);
        steps.push_back({.target = path,
                         .store = beside.isEmpty() ? placeOn(shelf, path) : beside,
                         .fingerprint = workshop.fingerprint(path),
                         .needsAdministrator = needsAdministrator(workshop, ospath::parent(path))});
    }
    return steps;
}

QByteArray withHome(const QByteArray& config, const QString& home, const QString& program) {
    const QString text = decodeText(config);
    const QString ending =
        text.contains(u"\r\n") || (text.isEmpty() && !ospath::isPosix(home)) ? "\r\n" : "\n";
    const QString prefix = ospath::isPosix(home) ? ospath::parent(home) : home;
    // Those that name the old Python by other keys would send pip and virtualenv back to it.
    const QMap<QString, QString> values{{"executable", program},
                                        {"base-executable", program},
                                        {"base-prefix", prefix},
                                        {"base-exec-prefix", prefix}};
    QStringList lines{"home = " + home};
    for (const QString& line : QString(text).remove(u'\r').split(u'\n', Qt::SkipEmptyParts)) {
        const QString key = line.section(u'=', 0, 0).trimmed().toLower();
        if (values.contains(key))
            lines.append(key + " = " + values[key]);
        else if (key != u"home")
            lines.append(line);
    }
    return QString(lines.join(ending) + ending).toUtf8();
}

/// One of a venv's pythons is a link to the base's, and the others lead to that one.
std::vector<Step> relinking(const Workshop& workshop, const Environment& environment,
                            const QString& program) {
    std::vector<Step> steps;
    for (const QString& name : QStringList{"python", "python3", "python" + environment.pythonSeries()}) {
        const QString link = join(environment.path, "bin/" + name);
        if (const std::optional<QByteArray> text = workshop.readLink(link); text && text->contains('/'))
            steps.push_back({.kind = Step::Kind::Link,
                             .target = link,
                             .before = text,
                             .after = program.toUtf8(),
                             .needsAdministrator = needsAdministrator(workshop, ospath::parent(link))});
    }
    return steps;
}

void addCommands(const Workshop& workshop, Plan& plan) {
    const std::unique_ptr<Machine> machine = workshop.open();
    const Environment& environment = plan.environment;
    QList<QStringList> commands = plan.fix.commands.list;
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
            plan.obstacle = Message::tr("%1 was not found on PATH.").arg(as::path(command.first()));
        else
            command.first() = program;
        plan.steps.push_back(
            {.kind = Step::Kind::Run, .command = command, .variables = plan.fix.commands.variables});
    }
    if (!workshop.isLive())
        plan.obstacle = Message::tr("It runs a program, which can be done only on the machine itself.");
}

/// One call for each kind of action, so that a new kind does not compile until it has its steps.
struct StepMaker {
    const Workshop& workshop;
    Plan& plan;

    void operator()(const Advice& /*advice*/) const { plan.obstacle = Message::tr("Only you can do this."); }
    void operator()(const SetAside& aside) const {
        plan.steps = settingAside(workshop, plan.environment, aside);
    }
    void operator()(const Variable& variable) const { addVariableSteps(workshop, variable, plan); }
    void operator()(const PackageChange& /*change*/) const { addCommands(workshop, plan); }
    void operator()(const InstallRuntime& /*runtime*/) const { addCommands(workshop, plan); }

    void operator()(const StartupLine& line) const {
        const QMap<QString, QByteArray> files = startupFilesFor(line, plan.fix.id, plan.environment);
        for (auto file = files.begin(); file != files.end(); ++file)
            plan.steps.push_back(writing(workshop, join(plan.environment.sitePackages, file.key()), *file));
    }

    void operator()(const RepointVenv& venv) const {
        const QByteArray config = workshop.read(venv.config).value_or(QByteArray());
        const Environment& environment = plan.environment;
        const bool isLinux = environment.os().isLinux();
        const QString program =
            join(venv.home, isLinux ? "python" + environment.pythonSeries() : QString("python.exe"));
        plan.steps = {writing(workshop, venv.config, withHome(config, venv.home, program))};
        if (isLinux)
            std::ranges::move(relinking(workshop, environment, program), std::back_inserter(plan.steps));
    }
};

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
    const QString file = ospath::isAbsolute(name) ? name : machine.os().programName(name);
    for (const QString& folder : std::as_const(folders)) {
        if (QString program = machine.disk().file(join(folder, file)); !program.isEmpty())
            return program;
    }
    return {};
}

Plan makePlan(const Workshop& workshop, const Scan& scan, const QString& fixId) {
    std::optional<Plan> plan = findFix(scan.findings, {}, fixId);
    for (const EnvironmentReport& report : scan.environments) {
        if (!plan)
            plan = findFix(report.findings, report.environment, fixId);
    }
    if (!plan)
        throw InputError(
            Message::tr(
                "No finding has the fix %1 now. The machine may have changed since the scan that gave "
                "it, or that scan had other options.")
                .arg(as::text(fixId)));
    return makePlan(workshop, *plan);
}

Plan makePlan(const Workshop& workshop, Plan plan) {
    std::visit(StepMaker{workshop, plan}, plan.fix.action);
    if (plan.environment.os().isLinux() && plan.needsAdministrator())
        plan.obstacle =
            Message::tr("Only root can change that folder. Run the lines for doing it by hand as root.");
    return plan;
}

} // namespace envscope
