#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/inventory/environment_reader.h"
#include "core/repair/packages/swaps.h"

#include <algorithm>

namespace envscope {
namespace {

using ospath::join;

constexpr const char* copyName = "w";

/// pixi cannot say what it would do, so it does it to a copy of the project. Returns that copy.
LockedProject installInCopy(const StagingCase& subject, const LockedProject& project) {
    const Workshop& workshop = subject.desk.workshop();
    const Disk& disk = subject.machine.disk();
    for (const QString& file :
         disk.files(project.folder(), u"*.toml") + disk.files(project.folder(), u"README*") +
             QStringList{project.lockFile(), join(project.folder(), ".pixi/config.toml")}) {
        if (const std::optional<QByteArray> bytes = workshop.read(file))
            subject.desk.write(copyName + file.mid(project.folder().size()), *bytes);
    }
    LockedProject copy = project.copiedTo(subject.desk.path(copyName));
    subject.desk.run(copy.command({"config", "set"}, {"--local", "detached-environments", "false"}));
    for (const Command& command : copy.commandsToRecord(subject.change))
        subject.desk.run(command);
    Command install = copy.installCommand({});
    // The project's own package has no sources in the copy.
    for (const auto& [name, installed] : subject.index.distributions()) {
        if (readOrigin(disk, installed.metadata).value_or(DirectUrl()).kind == DirectUrl::Kind::Folder)
            install.words << "--skip" << name;
    }
    subject.desk.run(install);
    return copy;
}

/// pixi removes its own wheels that are not locked, and replaces another installer's that are.
bool staysAsItIs(const Disk& disk, const Distribution& installed, const Distribution* locked) {
    const bool isPixis = readInstaller(disk, installed.metadata) == u"uv-pixi";
    if (locked == nullptr)
        return !isPixis;
    return isPixis && locked->version == installed.version;
}

/// pixi would bring PyPI's packages into step as well, and nothing here could keep their files.
void checkWheelsStay(const StagingCase& subject, const PackageIndex& copy) {
    const Disk& disk = subject.machine.disk();
    for (const auto& [name, installed] : subject.index.distributions()) {
        if (!staysAsItIs(disk, installed, copy.distribution(name)) && !subject.index.isCondas(installed) &&
            !namesIn(subject.change).contains(name) &&
            readOrigin(disk, installed.metadata).value_or(DirectUrl()).kind != DirectUrl::Kind::Folder)
            throw InputError(
                Message::tr("pixi would also replace or remove %1 %2, which is not as its lock file says.")
                    .arg(as::package(name), as::version(installed.version)));
    }
}

std::vector<tree::Transfer> filesOf(const StagingCase& subject, const PackageIndex& copy,
                                    const Package& package) {
    const LocalPaths localPaths(subject.desk.workshop());
    const QString& root = copy.environment().path;
    std::vector<tree::Transfer> files;
    for (const QString& path : copy.manifestOf(package).paths() + QStringList{package.metadata}) {
        if (ospath::isInside(path, root) && tree::isFile(localPaths.of(path)))
            files.push_back({localPaths.of(path), subject.index.environment().path + path.mid(root.size())});
    }
    return files;
}

bool isSameBuild(const Package* one, const Package& other) {
    return one != nullptr && one->version == other.version && one->build == other.build;
}

void exchangeWithCopy(const StagingCase& subject, const PackageIndex& copy, CondaRequest::Mode mode,
                      SwapBuilder& swaps) {
    QStringList again;
    if (mode == CondaRequest::Mode::Reinstall)
        again = namesIn(subject.change);
    const auto differsIn = [&](const PackageIndex& other, const Package& package) {
        return again.contains(package.name) || !isSameBuild(other.condaPackage(package.name), package);
    };
    const auto arrives = [&](const Package& package) {
        if (package.isConda)
            return differsIn(subject.index, package);
        return subject.index.distribution(package.name) == nullptr;
    };

    for (const Package& package : subject.index.environment().packages) {
        if (package.isConda && differsIn(copy, package))
            swaps.leave(package);
    }
    for (const Package& package : copy.environment().packages) {
        if (arrives(package))
            swaps.arrive(package, filesOf(subject, copy, package));
    }
}

} // namespace

void stageWithPixi(const StagingCase& subject, StagedChange& staged, SwapBuilder& swaps) {
    if (!subject.project || !subject.change.conda)
        return;
    const Workshop& workshop = subject.desk.workshop();
    const LockedProject& project = *subject.project;
    if (!subject.machine.disk().isFile(project.lockFile()))
        throw InputError(
            Message::tr("%1 has no lock file beside it, so what pixi would do cannot be rehearsed.")
                .arg(as::path(project.manifest())));
    const LockedProject copy = installInCopy(subject, project);
    const std::unique_ptr<Machine> machine = workshop.open();
    const Environment made = readWholeEnvironment(
        *machine, Binaries(machine->disk()), join(copy.folder(), ".pixi/envs/" + project.environmentName()));
    const PackageIndex index(machine->disk(), made);
    checkWheelsStay(subject, index);

    staged.install = project.installCommand(*subject.change.conda);
    staged.install->words.append("--frozen");
    for (const QString& file : {project.manifest(), project.lockFile()}) {
        staged.plan.steps.push_back(watching(workshop, file));
        staged.plan.steps.back().after = workshop.read(join(copy.folder(), ospath::name(file)));
    }
    // pixi's own notes say which lock file the environment was made from.
    for (const char* note : {"conda-meta/pixi", "conda-meta/.pixi-environment-fingerprint"})
        staged.plan.steps.push_back(watching(workshop, join(subject.index.environment().path, note)));

    exchangeWithCopy(subject, index, subject.change.conda->mode, swaps);
}

} // namespace envscope
