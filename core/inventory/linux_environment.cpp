#include "core/inventory/linux_environment.h"

#include "core/base/ospath.h"

#include <QRegularExpression>

#include <algorithm>

namespace envscope {
namespace {

using ospath::join;

/// "python3.11", or "python3.13t" for a free-threaded build.
QRegularExpressionMatch matchVersioned(const QString& path) {
    static const QRegularExpression pattern(R"(^python([23]\.\d{1,2})(t?)m?\z)");
    return pattern.match(ospath::name(path));
}

/// Its `os.py` is how Python itself recognises one.
QStringList standardLibraries(const Disk& disk, const QString& prefix) {
    QStringList folders =
        disk.folders(join(prefix, "lib"), u"python*") + disk.folders(join(prefix, "lib64"), u"python*");
    folders.removeIf([&](const QString& folder) {
        return !matchVersioned(folder).hasMatch() || !(disk.isFile(join(folder, "os.py")) || disk.isFile(join(folder, "os.pyc")));
    });
    return folders;
}

QString programIn(const Disk& disk, const QString& bin) {
    QStringList programs = disk.files(bin, u"python3.*");
    programs.removeIf([](const QString& program) { return !matchVersioned(program).hasMatch(); });
    return ospath::unique({disk.file(join(bin, "python3")), disk.file(join(bin, "python")),
                           programs.value(programs.size() - 1)})
        .value(0);
}

QVersionNumber fullVersion(const Disk& disk, const Environment& environment, const QString& folderName) {
    static const QRegularExpression stated(R"re(#define\s+PY_VERSION\s+"([\d.]+))re");
    // Before 3.8 the folder's name ends in "m".
    const QString include =
        disk.folders(join(environment.base, "include"), QString(folderName + u'*')).value(0);
    const QString header = disk.readText(join(include, "patchlevel.h")).value_or(QString());
    QVersionNumber series = QVersionNumber::fromString(matchVersioned(folderName).captured(1));
    for (const QVersionNumber& version :
         {QVersionNumber::fromString(stated.match(header).captured(1)), environment.python}) {
        if (series.isPrefixOf(version))
            return version;
    }
    return series;
}

/// A venv's python is a link to its base's, or with --copies a copy of it.
void readVirtual(const Disk& disk, const VenvConfig& config, Environment& environment) {
    environment.executable = join(environment.path, "bin/python");
    environment.interpreter = disk.realPath(environment.executable);
    const bool isCopy = environment.interpreter.startsWith(disk.realPath(environment.path) + u'/');
    QString original = environment.interpreter;
    if (isCopy || original.isEmpty())
        original = disk.realPath(programIn(disk, config.home));
    environment.base = ospath::parent(original.isEmpty() ? config.home : ospath::parent(original));
    if (config.home.isEmpty() && original.isEmpty())
        environment.defect = config.defectWithoutHome();
    else if (original.isEmpty())
        environment.defect = {Defect::Kind::BaseGone, join(config.home, "python3")};
    else if (environment.interpreter.isEmpty())
        environment.defect = {Defect::Kind::ProgramGone, environment.executable};
}

/// An upgrade of the system takes a venv's standard library away, or leaves its link leading to a later
/// Python.
void checkSeries(const Disk& disk, bool hasStandardLibrary, Environment& environment) {
    const QString own = "python" + environment.pythonSeries();
    const bool hasMovedOn =
        !environment.python.isNull() && disk.isFolder(join(environment.path, "lib/" + own)) &&
        !disk.isFolder(join(environment.path, "lib/" + ospath::name(environment.standardLibrary)));
    const bool isUninstalled = !hasStandardLibrary && !disk.isFile(join(environment.base, "bin/" + own));
    if (environment.isVirtual() && environment.defect.kind == Defect::Kind::None && (hasMovedOn || isUninstalled))
        environment.defect = {Defect::Kind::BaseGone, join(environment.base, "bin/" + own)};
}

bool isLinuxEnvironment(const Disk& disk, const QString& folder) {
    // A venv that Windows made has `Scripts`. The root is /usr over again, where /bin is a link.
    if (disk.isFile(join(folder, "pyvenv.cfg")))
        return disk.isFolder(join(folder, "bin"));
    if (!disk.files(join(folder, "conda-meta"), u"python-3*.json").isEmpty())
        return true;
    return !ospath::parent(folder).isEmpty() && !programIn(disk, join(folder, "bin")).isEmpty() &&
           !standardLibraries(disk, folder).isEmpty();
}

/// Debian and Fedora each have their own.
QStringList siteFolders(const Disk& disk, const Environment& environment, const QString& prefix) {
    const QString version = ospath::name(environment.standardLibrary);
    QStringList places{"lib/%1/site-packages", "lib64/%1/site-packages"};
    if (prefix == u"/usr" && disk.isFolder("/usr/lib/python3/dist-packages"))
        places = {"local/lib/%1/dist-packages", "lib/python3/dist-packages", "lib/%1/dist-packages"};
    else if (prefix == u"/usr")
        places = {"local/lib64/%1/site-packages", "local/lib/%1/site-packages", "lib64/%1/site-packages",
                  "lib/%1/site-packages"};
    QStringList folders;
    QSet<QString> seen;
    for (const QString& place : places.replaceInStrings("%1", version)) {
        // A venv's lib64 is a link to its lib.
        if (const QString folder = disk.folder(join(prefix, place));
            !folder.isEmpty() && !seen.contains(disk.identity(folder))) {
            seen.insert(disk.identity(folder));
            folders.append(folder);
        }
    }
    return folders;
}

/// The program's own name outranks pyvenv.cfg, which misses an upgrade of the system's Python.
QString libraryFolderName(const Environment& environment, const QStringList& libraries) {
    if (const QRegularExpressionMatch named = matchVersioned(environment.interpreter); named.hasMatch())
        return "python" + named.captured(1) + named.captured(2);
    if (environment.python.isNull())
        return ospath::name(libraries.value(0));
    return "python" + environment.pythonSeries();
}

void readLayout(const Machine& machine, const Binaries& binaries, const std::optional<VenvConfig>& config,
                Environment& environment) {
    const Disk& disk = machine.disk();
    if (config) {
        readVirtual(disk, *config, environment);
    } else {
        environment.base = environment.path;
        environment.executable = programIn(disk, join(environment.path, "bin"));
        environment.interpreter = disk.realPath(environment.executable);
        if (environment.interpreter.isEmpty())
            environment.defect = {Defect::Kind::ProgramGone, join(environment.path, "bin/python")};
    }
    environment.architecture = binaries.open(environment.interpreter)->architecture();

    const QStringList libraries = standardLibraries(disk, environment.base);
    QString folderName = libraryFolderName(environment, libraries);
    const auto library = std::ranges::find(libraries, folderName, ospath::name);
    const bool hasLibrary = library != libraries.end();
    environment.standardLibrary = hasLibrary ? *library : join(environment.base, "lib/" + folderName);
    environment.isFreeThreaded = folderName.endsWith(u't');
    checkSeries(disk, hasLibrary, environment);
    if (environment.defect.kind == Defect::Kind::BaseGone)
        folderName = "python" + environment.pythonSeries();
    environment.python = fullVersion(disk, environment, folderName);
    const QStringList sites = siteFolders(disk, environment, environment.path);
    environment.sitePackages = sites.value(0, join(environment.path, "lib/" + folderName + "/site-packages"));
}

QString usualUserBase(const Machine& machine) {
    return machine.below("HOME", ".local");
}

QString userSite(const Environment& environment) {
    return join(environment.userBase, "lib/" + ospath::name(environment.standardLibrary) + "/site-packages");
}

QString libraryIn(const Environment& environment, const QString& home) {
    return join(home, environment.standardLibrary.section(u'/', -2));
}

QStringList libraryPath(const Machine& /*machine*/, const Environment& environment, const QString& home) {
    const QString library = libraryIn(environment, home);
    return {join(ospath::parent(library), ospath::name(library).remove(u'.') + ".zip"), library, join(library, "lib-dynload")};
}

/// Each release has a folder of its own name.
bool isForeignHome(const Disk& /*disk*/, const Environment& /*environment*/, const QString& /*home*/) {
    return false;
}

} // namespace

const PythonLayout linuxPythonLayout{isLinuxEnvironment, readLayout, siteFolders,
                                     usualUserBase,      userSite,   libraryIn, libraryPath, isForeignHome};

} // namespace envscope
