#include "core/repair/packages/staged_change.h"

#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/inventory/environment_reader.h"
#include "core/inventory/packages.h"
#include "core/managers/next_sync.h"
#include "core/repair/packages/swaps.h"

#include <QDateTime>
#include <QFileInfo>

#include <algorithm>

namespace envscope {
namespace {

bool isReadOnly(const Workshop& workshop, const QString& folder) {
    return workshop.toolbox().needsAdministrator(workshop.localPath(folder));
}

/// As pip decides, but that a package which lies in the user site is replaced where it lies.
QString siteFor(const Workshop& workshop, const PackageIndex& index, const PackageChange& change) {
    const Environment& environment = index.environment();
    if (!change.conda && !environment.isVirtual() &&
        index.disk().isFile(ospath::join(environment.standardLibrary, "EXTERNALLY-MANAGED")))
        throw InputError(Message::tr(
            "This Python belongs to the system, and pip refuses to change it. Make a virtual environment."));
    const auto isUsers = [&](const QString& name) {
        const Distribution* installed = index.distribution(name);
        return installed != nullptr &&
               ospath::same(ospath::parent(installed->metadata), environment.userSite);
    };
    const bool mayUseUserSite = !environment.userSite.isEmpty() && !change.conda;
    if (change.isForUserSite && !mayUseUserSite)
        throw InputError(Message::tr("This environment does not look in the user site, so --user fails."));
    if (change.isForUserSite || (mayUseUserSite && std::ranges::all_of(namesIn(change), isUsers) &&
                                 environment.kind != EnvironmentKind::Uv))
        return environment.userSite;
    if (!isReadOnly(workshop, environment.sitePackages))
        return environment.sitePackages;
    const bool removesShared = std::ranges::any_of(change.removals, [&](const Package& package) {
        return !ospath::same(siteOf(environment, package), environment.userSite);
    });
    if (mayUseUserSite && !environment.isVirtual() && !removesShared)
        return environment.userSite;
    throw InputError(
        Message::tr("Only an administrator can change this environment, and EnvScope runs no package "
                    "manager as one. Run the command in an administrator's prompt."));
}

/// The part of a change that the lock file does not say already.
PackageChange newToProject(const StagingCase& subject, const LockedProject& project,
                           const StagedChange& staged) {
    const QMap<QString, LockedPackage> locked = project.readLock(subject.machine.disk());
    PackageChange change = subject.change;
    for (WheelRequest& request : change.wheels) {
        request.requirements.removeIf([&](const QString& requirement) {
            const auto changed =
                std::ranges::find(staged.plan.packages, nameIn(requirement), &PackageVersions::name);
            return changed == staged.plan.packages.end() ||
                   locked.value(changed->name).versions.contains(changed->after);
        });
    }
    std::erase_if(change.wheels, [](const WheelRequest& request) { return request.requirements.isEmpty(); });
    return change;
}

void addProjectSteps(const StagingCase& subject, const LockedProject& project, StagedChange& staged) {
    const Workshop& workshop = subject.desk.workshop();
    const PackageChange change = newToProject(subject, project, staged);
    const QList<Command> commands = project.withIndexesOf(change).commandsToRecord(change);
    if (!commands.isEmpty()) {
        Step manifest = watching(workshop, project.manifest());
        const QByteArray bytes = manifest.before.value_or(QByteArray());
        const char* ending = bytes.contains("\r\n") ? "\r\n" : "\n";
        manifest.after = bytes + project.indexTablesFor(change).toUtf8().replace('\n', ending);
        staged.plan.steps.push_back(manifest);
        staged.plan.steps.push_back(watching(workshop, project.lockFile()));
    }
    for (const Command& command : commands)
        staged.plan.steps.push_back(
            {.kind = Step::Kind::Run, .command = command.words, .variables = command.variables});
    try {
        staged.plan.nextSync = askNextSync(subject.desk, project);
    } catch (const ManagerError&) {
        // A lock file that is out of date has no answer, and is no reason to leave the environment broken.
        return;
    }
    std::erase_if(staged.plan.nextSync, [&](const SyncChange& each) {
        return std::ranges::find(staged.plan.packages, each.name, &PackageVersions::name) !=
               staged.plan.packages.end();
    });
}

} // namespace

QStringList recordsOf(const Workshop& workshop, const Environment& environment) {
    const LocalPaths localPaths(workshop);
    QStringList records;
    for (const Package& package : environment.packages)
        records.append(
            package.metadata + u' ' +
            QString::number(QFileInfo(localPaths.of(package.metadata)).lastModified().toMSecsSinceEpoch()));
    return records;
}

StagedChange stageChange(const Workshop& workshop, const PackageChange& change, const Progress& progress) {
    StagingSeries alone;
    return stageChange(workshop, change, progress, alone);
}

StagedChange stageChange(const Workshop& workshop, const PackageChange& change, const Progress& progress,
                         StagingSeries& series) {
    const std::unique_ptr<Machine> machine = workshop.open();
    const Disk& disk = machine->disk();
    const Environment environment = readWholeEnvironment(*machine, Binaries(disk), change.environment);
    const PackageIndex index(disk, environment);
    const std::optional<LockedProject> project = LockedProject::of(disk, environment);
    const QString site = siteFor(workshop, index, change);

    progress.begin(Message::tr("Choosing and downloading the packages."));
    const UvLockSweeper sweeper(workshop, environment.path);
    const bool isPixis = change.conda && project;
    if (isPixis && !change.wheels.empty())
        throw InputError(Message::tr("pixi's packages and pip's cannot be changed in one step."));
    // pixi works in a copy of the project, which the next change would overwrite.
    if (!series.staging || series.staging->site() != site || isPixis)
        series.staging = std::make_shared<Staging>(workshop, environment, site);
    const QString prefixName = series.staging->nextTree();
    StagedChange staged{.staging = series.staging,
                        .unpacked = {nullptr, [staging = series.staging,
                                               prefixName](void*) { staging->removeTree(prefixName); }},
                        .environment = environment.path,
                        .records = recordsOf(workshop, environment)};
    if (!ospath::same(site, environment.sitePackages))
        staged.plan.userSite = site;
    const StagingDesk desk(workshop, *staged.staging, progress, series.variables);
    const StagingCase subject{*machine, index, change, project, desk, site, prefixName};
    SwapBuilder swaps(subject, staged);
    for (const Package& package : change.removals)
        swaps.leave(package);
    if (isPixis)
        stageWithPixi(subject, staged, swaps);
    else if (change.conda)
        stageWithConda(subject, staged, swaps);
    if (!change.wheels.empty())
        stageWheels(subject, staged, swaps);
    swaps.finish();
    if (staged.plan.packages.empty())
        throw NothingToChange();
    if (project && !isPixis && !change.leavesProject)
        addProjectSteps(subject, *project, staged);
    return staged;
}

} // namespace envscope
