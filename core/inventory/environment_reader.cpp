#include "core/inventory/environment_reader.h"

#include "core/base/ospath.h"
#include "core/inventory/linux_environment.h"
#include "core/inventory/locators/locators.h"
#include "core/inventory/module_path.h"
#include "core/inventory/packages.h"
#include "core/inventory/venv_config.h"

#include <QRegularExpression>

#include <algorithm>

namespace envscope {
namespace {

using Kind = EnvironmentKind;
using ospath::child;

QRegularExpressionMatch matchPythonDll(const QString& name) {
    static const QRegularExpression pattern(R"(^python([23])(\d{1,2})(t?)\.dll$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern.match(name);
}

QVersionNumber versionInName(const QString& pythonDll) {
    const auto match = matchPythonDll(ospath::name(pythonDll));
    return match.hasMatch() ? QVersionNumber(match.captured(1).toInt(), match.captured(2).toInt())
                            : QVersionNumber();
}

QString newestPythonDll(const Disk& disk, const QString& folder) {
    QString newest;
    for (const QString& dll : disk.files(folder, u"python*.dll")) {
        if (versionInName(dll) > versionInName(newest))
            newest = dll;
    }
    return newest;
}

QVersionNumber condaPythonVersion(const Disk& disk, const QString& prefix) {
    for (const QString& record : disk.files(child(prefix, "conda-meta"), u"python-*.json")) {
        const auto version = QVersionNumber::fromString(ospath::name(record).section(u'-', 1, 1));
        if (!version.isNull())
            return version;
    }
    return {};
}

/// Programs that bring a Python of their own, as Blender does, keep python.exe in `bin`.
bool hasProgramInBin(const Disk& disk, const QString& folder) {
    return !disk.isFile(child(folder, "python.exe")) && disk.isFile(child(folder, R"(bin\python.exe)")) &&
           disk.isFile(child(folder, R"(Lib\os.py)"));
}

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

void readInstallation(const Disk& disk, const Candidate& candidate, Environment& environment) {
    environment.kind = installationKind(disk, candidate);
    environment.base = environment.path;
    environment.executable =
        child(environment.path, hasProgramInBin(disk, environment.path) ? R"(bin\python.exe)" : "python.exe");
    environment.interpreter = disk.file(environment.executable);
    if (environment.interpreter.isEmpty())
        environment.defect = {Defect::Kind::ProgramGone, environment.executable};
}

/// The Store keeps only aliases where a venv's `home` points; the files are in the package.
QString realHome(const Machine& machine, const QString& home) {
    const QString name = ospath::name(home);
    if (!isStorePackageName(name))
        return home;
    for (const Candidate& package : locateStore(machine)) {
        if (ospath::same(storeFamilyOf(package.path), storeFamilyOf(home)) &&
            isEnvironment(machine.disk(), package.path))
            return package.path;
    }
    return home;
}

/// The python3XX.dll that a program links to; empty for a launcher.
QString linkedPythonDll(const Binary& program) {
    if (!program.image)
        return {};
    const std::vector<ImportedDll>& imports = program.image->imports();
    const auto dll = std::ranges::find_if(
        imports, [](const ImportedDll& each) { return matchPythonDll(each.name).hasMatch(); });
    return dll == imports.end() ? QString() : dll->name;
}

/// Older tools copy the interpreter into Scripts with its DLLs. Newer ones leave a launcher that starts the
/// base's, and a DLL that someone dropped beside it changes nothing.
bool isCopiedInterpreter(const Disk& disk, const Binaries& binaries, const QString& program,
                         const QString& original) {
    if (!disk.isFile(program) || newestPythonDll(disk, ospath::parent(program)).isEmpty())
        return false;
    const BinaryPtr copy = binaries.open(program);
    return !linkedPythonDll(*copy).isEmpty() || copy->file.bytes == binaries.open(original)->file.bytes;
}

void readVirtual(const Machine& machine, const Binaries& binaries, const Candidate& candidate,
                 const VenvConfig& config, Environment& environment) {
    const Disk& disk = machine.disk();
    const QString scripts = child(environment.path, "Scripts");
    environment.kind = virtualKind(disk, candidate, config);
    environment.python = config.version;
    environment.executable = child(scripts, "python.exe");
    if (config.home.isEmpty()) {
        environment.defect = {config.isReadable ? Defect::Kind::BadConfig : Defect::Kind::BaseUnknown,
                              config.path};
        return;
    }

    const QString home = realHome(machine, config.home);
    const QString freeThreaded = disk.files(scripts, u"python3.*t.exe").value(0);
    const QString program = child(home, freeThreaded.isEmpty() ? "python.exe" : ospath::name(freeThreaded));
    const IoResult<Disk::Node> found = disk.locate(program);
    const bool isOnlyAlias = isStorePackageName(ospath::name(home)) && !isEnvironment(disk, home);
    if (!found.value || isOnlyAlias) {
        const bool isGone = !found.value && found.error.fault == IoFault::Absent;
        environment.base = home;
        environment.defect = {isGone ? Defect::Kind::BaseGone : Defect::Kind::BaseUnknown, program};
        return;
    }

    environment.base = disk.folder(home);
    if (!disk.isFile(environment.executable))
        environment.defect = {Defect::Kind::ProgramGone, environment.executable};
    const bool isCopy = isCopiedInterpreter(disk, binaries, environment.executable, program);
    environment.interpreter = isCopy ? disk.file(environment.executable) : found.value->path;
}

void readInterpreter(const Disk& disk, const Binaries& binaries, Environment& environment) {
    const QString folder = ospath::parent(environment.interpreter);
    const BinaryPtr program = binaries.open(environment.interpreter);
    environment.architecture = program->architecture();
    // The program's own imports settle it where someone has copied in another version's DLL.
    const QString linked = linkedPythonDll(*program);
    environment.pythonDll = linked.isEmpty() ? newestPythonDll(disk, folder) : child(folder, linked);
    if (environment.pythonDll.isEmpty())
        return;

    const QVersionNumber series = versionInName(environment.pythonDll);
    const QVersionNumber file = binaries.open(environment.pythonDll)->version();
    environment.isFreeThreaded = !matchPythonDll(ospath::name(environment.pythonDll)).captured(3).isEmpty();
    // 3.11.9 is stored as 3.11.9150. The DLL outranks pyvenv.cfg, which misses later updates of the base.
    if (series.isPrefixOf(file))
        environment.python =
            QVersionNumber(file.majorVersion(), file.minorVersion(), file.microVersion() / 1000);
    else if (!series.isPrefixOf(environment.python))
        environment.python = series;
}

} // namespace

bool isEnvironment(const Disk& disk, const QString& folder) {
    if (!disk.isFolder(folder))
        return false;
    if (disk.os().isLinux())
        return isLinuxEnvironment(disk, folder);
    // A venv made under WSL has `bin` instead of `Scripts`, and is not Windows' to start.
    if (!findVenvConfig(disk, folder).isEmpty())
        return disk.isFolder(child(folder, "Scripts")) || !disk.isFolder(child(folder, "bin"));
    if (!condaPythonVersion(disk, folder).isNull() || hasProgramInBin(disk, folder))
        return true;
    if (ospath::same(ospath::name(folder), u"bin") && hasProgramInBin(disk, ospath::parent(folder)))
        return false;
    return disk.isFile(child(folder, "python.exe")) &&
           (disk.isFile(child(folder, R"(Lib\os.py)")) || disk.isFolder(child(folder, "conda-meta")) ||
            !newestPythonDll(disk, folder).isEmpty());
}

QString environmentAround(const Disk& disk, const QString& path) {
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

bool isOtherPythonDll(const Environment& environment, const QString& name) {
    return matchPythonDll(name).hasMatch() && !versionInName(name).isPrefixOf(environment.python);
}

Environment readEnvironment(const Machine& machine, const Binaries& binaries, const Candidate& candidate) {
    const Disk& disk = machine.disk();
    Environment environment{.path = candidate.path};
    environment.sitePackages = ospath::join(candidate.path, R"(Lib\site-packages)");
    const std::optional<VenvConfig> config = readVenvConfig(disk, candidate.path);
    if (machine.os().isLinux()) {
        environment.kind = config ? virtualKind(disk, candidate, *config) : installationKind(disk, candidate);
        environment.python = condaPythonVersion(disk, candidate.path);
        readLinuxLayout(machine, binaries, environment);
    } else if (config) {
        readVirtual(machine, binaries, candidate, *config, environment);
    } else {
        environment.python = condaPythonVersion(disk, candidate.path);
        readInstallation(disk, candidate, environment);
    }
    environment.baseIsConda = disk.isFolder(ospath::join(environment.base, "conda-meta"));
    environment.baseIsStore = isStorePackageName(ospath::name(environment.base));
    if (machine.os().isLinux())
        return environment;
    environment.standardLibrary = ospath::join(environment.base, "Lib");
    if (!environment.interpreter.isEmpty())
        readInterpreter(disk, binaries, environment);
    return environment;
}

Environment readWholeEnvironment(const Machine& machine, const Binaries& binaries, const QString& path) {
    Environment environment = readEnvironment(machine, binaries, {path});
    readModulePath(machine, environment);
    environment.packages = listPackages(machine.disk(), environment);
    return environment;
}

} // namespace envscope
