#include "core/inventory/environment_reader.h"

#include "core/base/ospath.h"
#include "core/inventory/locators/locators.h"
#include "core/inventory/module_path.h"
#include "core/inventory/packages.h"
#include "core/inventory/private_pythons.h"
#include "core/inventory/windows_environment.h"

namespace envscope {
namespace {

using Kind = EnvironmentKind;
using ospath::child;

Kind installationKind(const Disk& disk, const Candidate& candidate) {
    const QString& path = candidate.path;
    const QString parent = ospath::parent(path);
    if (disk.isFolder(child(path, "conda-meta")))
        return disk.isFile(ospath::join(path, R"(conda-meta\pixi)")) ? Kind::Pixi : Kind::Conda;
    if (path == u"/usr")
        return Kind::System;
    if (isStorePackageName(ospath::name(path)))
        return Kind::Store;
    if (ospath::matchesAny(ospath::name(parent), {u"WPy*", u"WinPython*"}))
        return Kind::WinPython;
    if (!disk.files(path, u"python*._pth").isEmpty())
        return Kind::Embedded;
    if (disk.isFile(child(path, "__install__.json")))
        return Kind::InstallManager;
    if (candidate.kind == Kind::Standalone && parent.endsWith(uR"(\Programs\Python)", Qt::CaseInsensitive))
        return Kind::PythonOrg;
    return candidate.kind;
}

Kind virtualKind(const Disk& disk, const Candidate& candidate, const VenvConfig& config) {
    const bool inPoetryProject = ospath::same(ospath::name(candidate.path), u".venv") &&
                                 disk.isFile(ospath::join(candidate.path, R"(..\poetry.lock)"));
    if (config.madeByUv)
        return Kind::Uv;
    if (candidate.kind == Kind::Poetry || inPoetryProject)
        return Kind::Poetry;
    if (disk.isFile(child(candidate.path, ".project")))
        return Kind::Pipenv;
    return config.madeByVirtualenv ? Kind::Virtualenv : Kind::Venv;
}

bool isTwinName(const QString& path) {
    return !ospath::isPosix(path) && ospath::matches(ospath::name(path), u"python3.*t.exe");
}

} // namespace

bool isEnvironment(const Disk& disk, const QString& folder) {
    if (isTwinName(folder))
        return disk.isFile(folder) &&
               findVenvConfig(disk, ospath::parent(ospath::parent(folder))).isEmpty() &&
               isEnvironment(disk, ospath::parent(folder));
    return disk.isFolder(folder) && PythonLayout::of(disk.os()).isEnvironment(disk, folder);
}

QString environmentAround(const Disk& disk, const QString& path) {
    if (isTwinName(path) && isEnvironment(disk, path))
        return disk.file(path);
    // A venv's python may be a link to nothing.
    const bool isProgram =
        disk.isFile(path) || (disk.os().isLinux() && ospath::parent(path).endsWith(u"/bin"));
    const QString named = disk.folder(isProgram ? ospath::parent(ospath::clean(path)) : path);
    const QString folder = named == u"/bin" ? disk.realPath(named) : named;
    if (ospath::matchesAny(ospath::name(folder), {u"Scripts", u"bin"}) &&
        isEnvironment(disk, ospath::parent(folder)))
        return ospath::parent(folder);
    return isEnvironment(disk, folder) ? folder : QString();
}

QStringList twinsOf(const Disk& disk, const Environment& environment) {
    QStringList twins = disk.files(environment.path, u"python3.*t.exe");
    twins.removeIf(
        [&](const QString& twin) { return environment.isFreeThreaded || !isEnvironment(disk, twin); });
    return twins;
}

bool isOtherPythonDll(const Environment& environment, const QString& name) {
    const QVersionNumber series = seriesOfPythonDll(name);
    return !series.isNull() && !series.isPrefixOf(environment.python);
}

Environment readEnvironment(const Machine& machine, const Binaries& binaries, const Candidate& candidate) {
    const Disk& disk = machine.disk();
    Environment environment{.path = candidate.path, .isTwin = isTwinName(candidate.path)};
    const std::optional<VenvConfig> config = readVenvConfig(disk, candidate.path);
    if (config) {
        environment.kind = virtualKind(disk, candidate, *config);
        environment.python = config->version;
    } else {
        const QString folder = environment.isTwin ? ospath::parent(candidate.path) : candidate.path;
        environment.kind = installationKind(disk, {folder, candidate.kind});
        environment.python = condaPythonVersion(disk, folder);
    }
    PythonLayout::of(machine.os()).read(machine, binaries, config, environment);
    if (config && config->isUndecodable)
        environment.defect = {Defect::Kind::Undecodable, config->path};
    environment.baseIsConda = disk.isFolder(ospath::join(environment.base, "conda-meta"));
    environment.baseIsStore = isStorePackageName(ospath::name(environment.base));
    environment.partOf = programAround(machine, environment);
    return environment;
}

Environment readWholeEnvironment(const Machine& machine, const Binaries& binaries, const QString& path) {
    Environment environment = readEnvironment(machine, binaries, {path});
    readModulePath(machine, environment);
    environment.packages = listPackages(machine.disk(), environment);
    return environment;
}

} // namespace envscope
