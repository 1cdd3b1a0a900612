#include "core/inventory/module_path.h"

#include "core/base/ospath.h"
#include "core/inventory/editable_finders.h"
#include "core/inventory/locators/locators.h"
#include "core/inventory/python_layout.h"
#include "core/inventory/site_folders.h"
#include "core/inventory/standard_library.h"
#include "core/inventory/venv_config.h"
#include "core/machine/code_page.h"

namespace envscope {
namespace {

using ospath::join;

QString ownUserBaseOf(const Machine& machine, const Environment& environment) {
    if (environment.baseIsStore)
        return machine.below("LOCALAPPDATA", "Packages\\" + storeFamilyOf(environment.base) +
                                                 R"(\LocalCache\local-packages)");
    return userBaseOf(machine);
}

/// Python stops at the first.
void addDefect(Environment& environment, Defect::Kind kind, const QString& path) {
    if (environment.defect.kind == Defect::Kind::None)
        environment.defect = {kind, path};
}

/// The `._pth` file of an embedded Python, which replaces the whole path. Linux has them from 3.11.
QString findPathFile(const Disk& disk, const Environment& environment) {
    const bool isLinux = environment.os().isLinux();
    if (environment.interpreter.isEmpty() || (isLinux && !environment.pythonIsAtLeast(3, 11)))
        return {};
    for (const QString& binary :
         ospath::unique({environment.pythonDll, environment.executable, environment.interpreter})) {
        const QString stem = isLinux ? binary : binary.section(u'.', 0, -2);
        if (QString file = disk.file(stem + "._pth"); !file.isEmpty())
            return file;
    }
    return {};
}

void followPathFile(const Disk& disk, const QString& file, Environment& environment) {
    const std::optional<QString> text = disk.readText(file);
    const std::optional<MappedFile> mapped = disk.map(file).value;
    if (!text || !mapped) {
        addDefect(environment, Defect::Kind::BaseUnknown, file);
        return;
    }
    // Python takes a byte order mark for part of the first line, and cannot read UTF-16 at all.
    const bool hasMark = mapped->bytes.startsWith("\xef\xbb\xbf");
    QStringList lines = text->split(u'\n').mid(hasMark ? 1 : 0);
    const bool isWide = mapped->bytes.contains('\0');
    if (isWide)
        lines.clear();
    for (const QString& whole : std::as_const(lines)) {
        const QString line = whole.section(u'#', 0, 0).trimmed();
        environment.runsSite |= line == u"import site";
        if (!line.isEmpty() && !line.startsWith(u"import "))
            environment.modulePath.append(join(ospath::parent(file), line));
    }
    if (!holdsLibrary(disk, environment, environment.modulePath))
        addDefect(environment, hasMark || isWide ? Defect::Kind::Undecodable : Defect::Kind::LibraryGone,
                  file);
}

/// PYTHONHOME makes every Python take its standard library from that folder. It may go on to name another for
/// the compiled modules.
QString homeOf(const Machine& machine, const Environment& environment) {
    const Disk& disk = machine.disk();
    const QString stated =
        ospath::clean(machine.variable("PYTHONHOME").section(machine.os().listSeparator(), 0, 0));
    const QString home = disk.folder(stated);
    if (stated.isEmpty() || (!home.isEmpty() && disk.identity(home) == disk.identity(environment.base)))
        return environment.base;
    return home.isEmpty() ? stated : home;
}

void followVariables(const Machine& machine, const QString& home, Environment& environment) {
    const Disk& disk = machine.disk();
    const PythonLayout& layout = PythonLayout::of(environment.os());
    const QStringList pythonPath = ospath::splitList(machine.variable("PYTHONPATH"));
    environment.modulePath = pythonPath + layout.libraryPath(machine, environment, home);
    environment.runsSite = true;

    const std::optional<ForeignLibrary> foreign = findForeignLibrary(disk, environment, pythonPath);
    const bool hasLibrary = holdsLibrary(disk, environment, environment.modulePath);
    if (foreign && foreign->isFatal)
        addDefect(environment, Defect::Kind::ForeignLibrary, foreign->folder);
    else if (home != environment.base && (!hasLibrary || layout.isForeignHome(disk, environment, home)))
        addDefect(environment, Defect::Kind::ForeignHome, "PYTHONHOME");
    else if (!hasLibrary)
        addDefect(environment, Defect::Kind::LibraryGone, environment.standardLibrary);
}

void runSite(const Machine& machine, const QString& home, bool usesUserSite, Environment& environment) {
    const Disk& disk = machine.disk();
    const auto venv = readVenvConfig(disk, environment.path);
    const PythonLayout& layout = PythonLayout::of(environment.os());
    QStringList folders;
    if (venv)
        folders = layout.siteFolders(disk, environment, environment.path);
    if (!venv || venv->includesSystemPackages) {
        if (usesUserSite) {
            environment.userSite = layout.userSite(environment);
            folders.append(environment.userSite);
        }
        folders += layout.siteFolders(disk, environment, home);
    }
    if (const QString file = addSiteFolders(machine, folders, environment); !file.isEmpty())
        addDefect(environment, Defect::Kind::Undecodable, file);
}

void moveLibrary(const QString& home, Environment& environment) {
    environment.standardLibrary = PythonLayout::of(environment.os()).libraryIn(environment, home);
    if (!environment.isVirtual())
        environment.sitePackages = ospath::child(environment.standardLibrary, "site-packages");
}

/// Python keeps a path that leads nowhere, but nothing comes of it.
void keepWhatExists(const Disk& disk, Environment& environment) {
    for (QString& entry : environment.modulePath)
        entry = disk.locate(entry).value.value_or(Disk::Node()).path;
    environment.modulePath = ospath::unique(environment.modulePath);
    if (disk.isFolder(environment.sitePackages))
        environment.sitePackages = disk.folder(environment.sitePackages);
    if (disk.isFolder(environment.userSite))
        environment.userSite = disk.folder(environment.userSite);
}

} // namespace

QString userBaseOf(const Machine& machine) {
    const QString stated = machine.variable("PYTHONUSERBASE");
    if (!stated.isEmpty())
        return ospath::clean(stated);
    return PythonLayout::of(machine.os()).usualUserBase(machine);
}

void readModulePath(const Machine& machine, Environment& environment) {
    const Disk& disk = machine.disk();
    const PythonLayout& layout = PythonLayout::of(environment.os());
    environment.modulePath.clear();
    environment.startupCode.clear();
    environment.userBase = ownUserBaseOf(machine, environment);
    // The Store's own folder is read-only, so pip installs for the user.
    if (environment.kind == EnvironmentKind::Store)
        environment.sitePackages = layout.userSite(environment);

    const QString pathFile = findPathFile(disk, environment);
    if (pathFile.isEmpty()) {
        const QString home = homeOf(machine, environment);
        followVariables(machine, home, environment);
        // The packages that matter are the ones that it would have, once a bad PYTHONHOME is gone.
        const bool movesLibrary = home != environment.base && environment.defect.kind == Defect::Kind::None;
        runSite(machine, movesLibrary ? home : environment.base,
                machine.variable("PYTHONNOUSERSITE").isEmpty(), environment);
        if (movesLibrary)
            moveLibrary(home, environment);
    } else {
        followPathFile(disk, pathFile, environment);
        // Portable apps start their Python with -s, which keeps the user site out.
        if (environment.runsSite)
            runSite(machine, environment.base, false, environment);
    }
    keepWhatExists(disk, environment);
    if (!environment.runsSite)
        return;
    for (const QString& folder : std::as_const(environment.modulePath))
        readEditableFinders(disk, folder, environment);
}

} // namespace envscope
