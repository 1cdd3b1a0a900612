#include "core/inventory/module_path.h"

#include "core/base/ospath.h"
#include "core/inventory/locators/locators.h"
#include "core/inventory/python_layout.h"
#include "core/inventory/venv_config.h"

#include <QRegularExpression>

namespace envscope {
namespace {

using ospath::join;

QStringList linesOf(const Disk& disk, const QString& path) {
    QStringList lines = disk.readText(path).value_or(QString()).split(u'\n');
    for (QString& line : lines)
        line = line.trimmed();
    lines.removeIf([](const QString& line) { return line.isEmpty() || line.startsWith(u'#'); });
    return lines;
}

QString unescaped(const QString& literal) {
    static const QRegularExpression escape(R"(\\(?:u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})|([\\'"])))");
    QString text;
    qsizetype end = 0;
    for (const auto& match : escape.globalMatch(literal)) {
        const char32_t code = QString(match.captured(1) + match.captured(2)).toUInt(nullptr, 16);
        text += literal.mid(end, match.capturedStart() - end);
        text += code == 0 ? match.captured(3) : QString::fromUcs4(&code, 1);
        end = match.capturedEnd();
    }
    return text + literal.mid(end);
}

/// The absolute paths that are written out where `call` ends.
QStringList literalPathsAfter(const QString& code, const QString& call) {
    QStringList paths;
    if (!code.contains(u':') && !code.contains(u'/'))
        return paths;
    for (const auto& match :
         QRegularExpression(call + R"(\s*([rR]?)(["'])([A-Za-z]:.*?|/(?:\\.|.)*?)\2)").globalMatch(code))
        paths.append(match.capturedLength(1) > 0 ? match.captured(3) : unescaped(match.captured(3)));
    return paths;
}

void readStartupCode(const QString& code, Environment& environment) {
    static const QRegularExpression import(R"((?:^|;)\s*import\s+(\w+))",
                                           QRegularExpression::MultilineOption);
    for (const QString& folder : literalPathsAfter(code, R"(add_dll_directory\()"))
        environment.startupDllFolders.append(ospath::clean(folder));
    for (const QString& dll : literalPathsAfter(code, R"((?:CDLL|WinDLL)\()"))
        environment.startupDlls.append(ospath::clean(dll));
    for (const QString& list : literalPathsAfter(code, R"(environ\[["']PATH["']\]\s*=)"))
        environment.startupPathFolders = ospath::splitList(list) + environment.startupPathFolders;
    for (const auto& match : import.globalMatch(code))
        environment.startupImports.append(match.captured(1));
    environment.hasImportHooks |= code.contains(u"editable");
}

/// setuptools writes a finder whose `MAPPING` gives each module's path.
void readEditableFinders(const Disk& disk, const QString& site, Environment& environment) {
    static const QRegularExpression mapping(R"(^MAPPING\b.*)", QRegularExpression::MultilineOption);
    static const QRegularExpression pair(R"(["'](\w+)["']:\s*(["'])(.+?)\2)");
    for (const QString& finder : disk.files(site, u"__editable__*_finder.py")) {
        const QString line = mapping.match(disk.readText(finder).value_or(QString())).captured();
        for (const auto& match : pair.globalMatch(line))
            environment.editableModules.insert(match.captured(1),
                                               ospath::parent(ospath::clean(unescaped(match.captured(3)))));
    }
}

void addSiteFolder(const Disk& disk, const QString& folder, Environment& environment) {
    environment.modulePath.append(folder);
    readEditableFinders(disk, folder, environment);
    for (const QString& file : disk.files(folder, u"*.pth")) {
        for (const QString& line : linesOf(disk, file)) {
            if (line.startsWith(u"import ") || line.startsWith(u"import\t"))
                readStartupCode(line, environment);
            else
                environment.modulePath.append(join(folder, line));
        }
    }
}

QString userBaseOf(const Machine& machine, const Environment& environment) {
    if (environment.baseIsStore)
        return machine.below("LOCALAPPDATA", "Packages\\" + storeFamilyOf(environment.base) +
                                                 R"(\LocalCache\local-packages)");
    const QString stated = machine.variable("PYTHONUSERBASE");
    if (!stated.isEmpty())
        return ospath::clean(stated);
    return PythonLayout::of(machine.os()).usualUserBase(machine);
}

/// The `._pth` file of an embedded Python, which replaces the whole path.
QString findPathFile(const Disk& disk, const Environment& environment) {
    if (environment.interpreter.isEmpty())
        return {};
    const QString folder = ospath::parent(environment.interpreter);
    if (QString byDll = disk.file(join(folder, "python" + environment.pythonDigits() + "._pth"));
        !byDll.isEmpty())
        return byDll;
    return disk.file(join(folder, "python._pth"));
}

/// PYTHONHOME makes every Python take its standard library from that folder.
void checkPythonHome(const Machine& machine, Environment& environment) {
    const Disk& disk = machine.disk();
    const QString home = ospath::clean(machine.variable("PYTHONHOME"));
    if (home.isEmpty() || environment.defect.kind != Defect::Kind::None ||
        ospath::same(home, environment.base))
        return;
    if (!PythonLayout::of(environment.os()).canStartFrom(disk, environment, home))
        environment.defect = {Defect::Kind::ForeignHome, "PYTHONHOME"};
}

void runSite(const Machine& machine, bool usesUserSite, Environment& environment) {
    const Disk& disk = machine.disk();
    const auto venv = readVenvConfig(disk, environment.path);
    const PythonLayout& layout = PythonLayout::of(environment.os());
    const auto addSitesOf = [&](const QString& prefix) {
        for (const QString& site : layout.siteFolders(disk, environment, prefix))
            addSiteFolder(disk, site, environment);
    };
    if (venv)
        addSitesOf(environment.path);
    if (!venv || venv->includesSystemPackages) {
        if (usesUserSite) {
            environment.userSite = layout.userSite(environment);
            addSiteFolder(disk, environment.userSite, environment);
        }
        addSitesOf(environment.base);
    }
    for (const QString& folder : std::as_const(environment.modulePath)) {
        if (const QString custom = disk.file(join(folder, "sitecustomize.py")); !custom.isEmpty()) {
            readStartupCode(linesOf(disk, custom).join(u'\n'), environment);
            break;
        }
    }
}

} // namespace

void readModulePath(const Machine& machine, Environment& environment) {
    const Disk& disk = machine.disk();
    environment.userBase = userBaseOf(machine, environment);
    // The Store's own folder is read-only, so pip installs for the user.
    if (environment.kind == EnvironmentKind::Store)
        environment.sitePackages = PythonLayout::of(environment.os()).userSite(environment);

    if (const QString pathFile = findPathFile(disk, environment); !pathFile.isEmpty()) {
        QStringList lines = linesOf(disk, pathFile);
        const bool importsSite = lines.removeAll("import site") > 0;
        for (const QString& line : std::as_const(lines))
            environment.modulePath.append(join(ospath::parent(pathFile), line));
        // Portable apps start their Python with -s, which keeps the user site out.
        if (importsSite)
            runSite(machine, false, environment);
        environment.hasImportHooks = true; // The standard library is in a zip file.
    } else {
        environment.modulePath = ospath::splitList(machine.variable("PYTHONPATH"));
        environment.modulePath << join(environment.base, "DLLs") << environment.standardLibrary
                               << join(environment.standardLibrary, "lib-dynload");
        checkPythonHome(machine, environment);
        runSite(machine, machine.variable("PYTHONNOUSERSITE").isEmpty(), environment);
    }

    for (QString& folder : environment.modulePath)
        folder = disk.folder(folder);
    environment.modulePath = ospath::unique(environment.modulePath);
    if (disk.isFolder(environment.sitePackages))
        environment.sitePackages = disk.folder(environment.sitePackages);
    if (disk.isFolder(environment.userSite))
        environment.userSite = disk.folder(environment.userSite);
}

} // namespace envscope
