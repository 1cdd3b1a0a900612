#include "core/managers/drivers.h"

#include "core/managers/conda.h"
#include "core/managers/gpu_builds.h"
#include "core/managers/poetry.h"

namespace envscope {
namespace {

using Tool = LockedProject::Tool;

/// A package's name comes from a folder's, and one that starts with a dash would be read as an option.
QString asArgument(QString text) {
    while (text.startsWith(u'-'))
        text.remove(0, 1);
    return text;
}

void disarm(PackageChange& change) {
    for (Package& package : change.removals)
        package.name = asArgument(package.name);
    for (WheelRequest& request : change.wheels)
        std::ranges::transform(request.requirements, request.requirements.begin(), asArgument);
    if (change.conda)
        std::ranges::transform(change.conda->specs, change.conda->specs.begin(), asArgument);
}

QStringList removalsOf(const PackageChange& change, bool isConda) {
    QStringList names;
    for (const Package& package : change.removals) {
        if (package.isConda == isConda)
            names.append(package.name);
    }
    return names;
}

/// By hand there is no rehearsal, so the command itself must keep pip from replacing a GPU build of torch.
WheelRequest keepingTorch(const PackageIndex& index, const PackageChange& change, WheelRequest request) {
    const Distribution* torch = index.distribution("torch");
    if (!request.isAlone() && torch != nullptr && !namesIn(change).contains("torch") &&
        !gpuKindOf(index, *torch).isEmpty())
        request.requirements.prepend("torch==" + torch->version);
    return request;
}

} // namespace

std::unique_ptr<WheelInstaller> wheelInstallerFor(const Machine& machine, const PackageIndex& index,
                                                  const std::optional<LockedProject>& project) {
    const Environment& environment = index.environment();
    if (project && project->tool() == Tool::Uv)
        return makeUv(environment, project->folder());
    if (project && project->tool() == Tool::Poetry)
        return makePip(index, pipSettingsFor(machine, *project));
    if (environment.kind == EnvironmentKind::Uv && environment.isVirtual())
        return makeUv(environment, {});
    return makePip(index);
}

Fix fixFor(const Machine& machine, const PackageIndex& index, const Message& title, PackageChange change) {
    change.environment = index.environment().path;
    disarm(change);
    const std::optional<LockedProject> project = LockedProject::of(machine.disk(), index.environment());
    const bool isPixis = project && project->tool() == Tool::Pixi && (change.conda || !project->isGlobal());
    const std::unique_ptr<WheelInstaller> wheels = wheelInstallerFor(machine, index, project);
    Fix fix{.title = title};
    QList<QStringList>& commands = fix.commands.list;
    if (const QStringList names = removalsOf(change, false); !names.isEmpty())
        commands.append(wheels->removeCommand(names));
    if (const QStringList names = removalsOf(change, true); !names.isEmpty() && !isPixis)
        commands.append(Conda(machine, index.environment()).removeCommand(names));
    for (const WheelRequest& request : change.wheels) {
        if (!isPixis || !request.index.isEmpty() || request.mode == WheelRequest::Mode::Reinstall)
            commands.append(wheels->installCommand(keepingTorch(index, change, request)));
    }
    if (change.conda && !isPixis)
        commands +=
            Conda(machine, index.environment()).installCommands(*change.conda, fix.commands.variables);

    QList<Command> records;
    if (project)
        records = project->commandsToRecord(change);
    for (const Command& command : std::as_const(records)) {
        commands.append(command.words);
        fix.commands.variables.insert(command.variables);
    }
    if (isPixis && (change.conda || !records.isEmpty() || commands.isEmpty()))
        commands.append(project->installCommand(change.conda.value_or(CondaRequest())).words);

    if (project && project->indexTablesFor(change).contains(u"explicit"))
        fix.detail =
            Message::tr("By hand, also give the new index in pyproject.toml the line explicit = true.");
    fix.action = std::move(change);
    return fix;
}

} // namespace envscope
