#include "core/imports/process/loader_stub.h"

#include "core/base/ospath.h"
#include "core/imports/process/python_source.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace envscope {
namespace {

using ospath::join;

QStringList librariesIn(const PythonProcess& python, const QString& folder) {
    if (!python.os().isLinux())
        return python.disk().files(folder, u"*.dll");
    static const QRegularExpression library(R"(/lib[^/]*\.so[\d.]*\z)");
    return python.disk().files(folder).filter(library);
}

/// The folders of the packages that the code imports, where those hold DLLs at their top or in `bin`.
QStringList importedFolders(const PythonProcess& python, const QString& code) {
    QStringList folders;
    for (const pysource::Import& statement : pysource::importsIn(code, {}, python.os())) {
        const FoundModule top = python.findTopModule(statement.module.section(u'.', 0, 0));
        // A regular package looks after its own DLLs. NVIDIA's and pywin32's are only folders of them.
        if (!top.file.isEmpty() && !statement.module.startsWith(u"nvidia."))
            continue;
        const QString folder = join(top.folder, statement.module.section(u'.', 1).replace(u'.', u'\\'));
        folders << folder << join(folder, python.os().libraryFolder());
    }
    return folders;
}

/// The folders of DLLs that the text names, or else its own.
QStringList namedFolders(const PythonProcess& python, const QString& home, const QString& code) {
    const Disk& disk = python.disk();
    QStringList named = importedFolders(python, code);
    for (const QString& literal : pysource::pathLiteralsIn(code)) {
        for (const QString& root : {home, ospath::parent(home)}) {
            if (ospath::isInside(join(root, literal), ospath::parent(home)))
                named.append(join(root, literal));
        }
    }
    QStringList folders;
    for (const QString& folder : ospath::unique(named)) {
        if (!librariesIn(python, folder).isEmpty())
            folders.append(disk.folder(folder));
    }
    if (folders.isEmpty() && !librariesIn(python, home).isEmpty())
        folders.append(home);
    return folders;
}

/// Returns false if the text names no DLL that is there.
bool loadNamedDlls(PythonProcess& python, const QStringList& folders, const QString& code,
                   ImportResult& result) {
    static const QRegularExpression literal(R"re(([\w*+.-]{0,100}[.*]dll)\*?["'])re",
                                            QRegularExpression::CaseInsensitiveOption);
    QStringList dlls;
    for (const auto& match : literal.globalMatch(code)) {
        QString pattern = match.captured(1);
        if (pattern.startsWith(u'.'))
            pattern.prepend(u'*');
        for (const QString& folder : folders)
            std::ranges::copy_if(python.disk().files(folder, u"*.dll"), std::back_inserter(dlls),
                                 [&](const QString& dll) { return QDir::match(pattern, ospath::name(dll)); });
    }
    for (const QString& dll : ospath::unique(dlls)) {
        // Such code often tries again in another order, but that cannot supply a missing function.
        const int winerror = python.tryCtypesLoad(result, dll).winerror;
        const bool lacksFunction = winerror == 127 || winerror == 182;
        settleLastLoad(result, lacksFunction ? OnFailure::LoseFeature : OnFailure::Ignore);
    }
    return !dlls.isEmpty();
}

/// Linux has no folder to register: code can only load a library itself, or change how modules are loaded.
bool followLinuxStub(PythonProcess& python, const QString& file, const QString& code, ImportResult& result) {
    static const QRegularExpression literal(R"re((lib[\w*+.-]{1,100}\.so[\d.*]{0,20})["'])re");
    const bool isGlobal = code.contains(u"RTLD_GLOBAL");
    if (code.contains(u"setdlopenflags("))
        python.extensionMode() = {isGlobal, code.contains(u"RTLD_LAZY")};
    if (!code.contains(u"CDLL(") && !code.contains(u"LoadLibrary"))
        return true;
    const QStringList folders = namedFolders(python, ospath::parent(file), code);
    QStringList libraries;
    for (const auto& match : literal.globalMatch(code)) {
        for (const QString& folder : folders)
            libraries += python.disk().files(folder, match.captured(1));
    }
    for (const QString& library : ospath::unique(libraries))
        python.tryLoad(result, library, {.mode = {isGlobal}});
    return !libraries.isEmpty();
}

bool followWindowsStub(PythonProcess& python, const QString& file, const QString& code,
                       ImportResult& result) {
    static const QRegularExpression setsPath(R"(environ\[["']PATH["']\]\s*\+?=[^=])");
    const bool registers = code.contains(u"add_dll_directory") && python.environment().pythonIsAtLeast(3, 8);
    const bool extendsPath = code.contains(u"PATH") && code.contains(setsPath);
    const bool loads = code.contains(u"CDLL(") || code.contains(u"WinDLL(") || code.contains(u"LoadLibrary");
    if (!registers && !extendsPath && !loads)
        return true;

    const QStringList folders = namedFolders(python, ospath::parent(file), code);
    if (registers) {
        checkRegisteredFolders(python, file, code, result);
        python.addDllFolders(folders);
    }
    if (extendsPath)
        python.prependToPath(folders);
    const bool loadsUnseen = loads && !loadNamedDlls(python, folders, code, result);
    return !folders.isEmpty() && !loadsUnseen;
}

} // namespace

void checkRegisteredFolders(const PythonProcess& python, const QString& file, const QString& code,
                            ImportResult& result) {
    static const QRegularExpression call(R"(add_dll_directory\(f["']\{\w+\}([\\/][^"'{]+)["']\))");
    for (const auto& match : call.globalMatch(code)) {
        const QString folder = join(ospath::parent(file), match.captured(1).mid(1));
        if (!python.disk().isFolder(folder) &&
            pysource::runsAt(code, match.capturedStart(), python.os()) == pysource::Import::Runs::Always)
            failAt(result, {Obstacle::Kind::FolderAbsent, folder, file},
                   QString("FileNotFoundError: [WinError 3] The system cannot find the path specified: '%1'")
                       .arg(folder));
    }
}

bool followLoaderStub(PythonProcess& python, const QString& file, const QString& code, ImportResult& result) {
    if (python.os().isLinux())
        return followLinuxStub(python, file, code, result);
    return followWindowsStub(python, file, code, result);
}

} // namespace envscope
