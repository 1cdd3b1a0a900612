#include "core/loader/python_process.h"

#include "core/inventory/environment_reader.h"
#include "core/machine/winpath.h"

#include <algorithm>

namespace envscope {
namespace {

using winpath::child;
using winpath::join;

QString platformTag(Architecture architecture) {
    if (architecture == Architecture::X86)
        return "win32";
    return architecture == Architecture::Arm64 ? "win_arm64" : "win_amd64";
}

} // namespace

QString winerrorText(int winerror) {
    switch (winerror) {
    case 126: return "The specified module could not be found";
    case 127: return "The specified procedure could not be found";
    case 182: return "The operating system cannot run %1";
    case 193: return "%1 is not a valid Win32 application";
    case 1114: return "A dynamic link library (DLL) initialization routine failed";
    default: return {};
    }
}

void giveUp(ImportResult& result, const QString& reason) {
    if (result.verdict != Verdict::Loads)
        return;
    result.verdict = Verdict::Unknown;
    result.reason = reason;
}

void failWithoutCode(ImportResult& result, const QString& message) {
    if (result.verdict != Verdict::Loads)
        return;
    result.verdict = Verdict::Fails;
    result.message = message;
}

void failOnLastLoad(ImportResult& result, const QString& message) {
    Load& load = result.loads.back();
    const auto unchecked = std::ranges::find(load.requests, Problem::NotChecked, &Request::problem);
    if (unchecked != load.requests.end()) {
        giveUp(result, Text::tr("%1, or a folder that may hold it, could not be read.").arg(unchecked->name));
        return;
    }
    // After a step that could not be replayed, later failures may be no more than its echoes.
    load.isRequired = result.verdict != Verdict::Unknown;
    if (result.verdict == Verdict::Loads && load.winerror != 0) {
        result.winerror = load.winerror;
        result.dll = load.target;
    }
    failWithoutCode(result, message);
}

PythonProcess::PythonProcess(const WindowsSystem& system, const Environment& environment)
    : system_(system), environment_(environment),
      process_(system, environment.interpreter, environment.architecture) {
    if (environment.baseIsStore)
        search().packageFolder = environment.base;
}

ImportResult PythonProcess::start() {
    ImportResult startup;
    for (const QString& file : {environment_.interpreter, environment_.pythonDll}) {
        if (startup.verdict == Verdict::Loads && !file.isEmpty() &&
            !tryLoad(startup, file, search::standard).succeeded)
            failOnLastLoad(startup, Text::tr("Python itself does not start."));
    }
    // Python loads this ahead of any extension, so that modules built for the stable ABI find it.
    if (const QString stableAbi = disk().file(child(search().applicationFolder, "python3.dll"));
        !stableAbi.isEmpty())
        tryLoad(startup, stableAbi, search::alteredPath);

    if (usesCondaPathMode())
        search().defaultFlags = search::defaultDirs;
    else if (environment_.baseIsConda && environment_.pythonIsAtLeast(3, 8))
        search().addedFolders = condaFolders();
    search().addedFolders += environment_.startupDllFolders;
    return startup;
}

/// What conda's patched Python adds at start-up, in the order added.
QStringList PythonProcess::condaFolders() const {
    QStringList folders;
    for (const char* folder :
         {"bin", "Scripts", R"(Library\bin)", R"(Library\usr\bin)", R"(Library\mingw-w64\bin)"})
        folders.append(disk().folder(join(environment_.base, folder)));
    return winpath::unique(folders);
}

bool PythonProcess::usesCondaPathMode() const {
    const QString setting = machine().variable("CONDA_DLL_SEARCH_MODIFICATION_ENABLE");
    return environment_.baseIsConda && !setting.isEmpty() && environment_.pythonIsAtLeast(3, 7) &&
           !environment_.pythonIsAtLeast(3, 11) && (setting != u"0" || !environment_.pythonIsAtLeast(3, 8));
}

/// In its PATH mode, conda's Python registers PATH anew before each extension.
void PythonProcess::copyPathToAddedFolders() {
    for (const QString& folder : std::as_const(copiedFromPath_))
        search().addedFolders.removeOne(folder);
    copiedFromPath_ = QStringList(search().path.rbegin(), search().path.rend()) + condaFolders();
    copiedFromPath_.append(search().windowsFolder);
    search().addedFolders += copiedFromPath_;
}

QStringList PythonProcess::extensionSuffixes() const {
    return {QString(".cp%1%2-%3.pyd")
                .arg(environment_.pythonDigits(), environment_.isFreeThreaded ? "t" : "",
                     platformTag(environment_.architecture)),
            ".pyd"};
}

FoundModule PythonProcess::findModule(const QStringList& folders, const QString& name) const {
    const QStringList suffixes = extensionSuffixes() + QStringList{".py", ".pyc"};
    const auto firstFile = [&](const QString& stem) {
        for (const QString& suffix : suffixes) {
            if (QString file = disk().file(stem + suffix); !file.isEmpty())
                return file;
        }
        return QString();
    };
    FoundModule namespacePackage;
    for (const QString& folder : folders) {
        const QString package = disk().folder(child(folder, name));
        if (const QString init = package.isEmpty() ? QString() : firstFile(child(package, "__init__"));
            !init.isEmpty())
            return {init, package};
        if (const QString file = firstFile(child(folder, name)); !file.isEmpty())
            return {file, {}};
        if (namespacePackage.folder.isEmpty())
            namespacePackage.folder = package;
    }
    return namespacePackage;
}

bool PythonProcess::beginImport(const QString& dottedName) {
    const bool isNew = !imported_.contains(dottedName);
    imported_.insert(dottedName);
    return isNew;
}

const Load& PythonProcess::tryLoad(ImportResult& result, const QString& target, unsigned flags) {
    return result.loads.emplace_back(process_.load(target, flags));
}

const Load& PythonProcess::tryCtypesLoad(ImportResult& result, const QString& target) {
    const unsigned flags = search::defaultDirs | (winpath::isAbsolute(target) ? search::dllLoadDir : 0);
    return tryLoad(result, target, environment_.pythonIsAtLeast(3, 8) ? flags : search::standard);
}

void PythonProcess::importExtension(ImportResult& result, const QString& path) {
    if (usesCondaPathMode())
        copyPathToAddedFolders();
    const bool isModern = environment_.pythonIsAtLeast(3, 8);
    tryLoad(result, path, isModern ? search::defaultDirs | search::dllLoadDir : search::alteredPath);

    Load& load = result.loads.back();
    if (!load.succeeded) {
        const QString module = winpath::name(path).section(u'.', 0, 0);
        failOnLastLoad(result, QString("ImportError: DLL load failed%1: %2.")
                                   .arg(isModern ? " while importing " + module : QString(),
                                        winerrorText(load.winerror)));
        return;
    }
    for (Request& request : load.requests) {
        if (request.parent == 0 && isOtherPythonDll(environment_, request.name)) {
            request.problem = Problem::OtherPython;
            load.succeeded = false;
            failOnLastLoad(result,
                           QString("ImportError: Module use of %1 conflicts with this version of Python.")
                               .arg(request.name));
        }
    }
}

void PythonProcess::importCtypes(ImportResult& result) {
    const FoundModule ctypes = findModule(environment_.modulePath, "_ctypes");
    if (ctypes.file.endsWith(u".pyd", Qt::CaseInsensitive) && beginImport("_ctypes"))
        importExtension(result, ctypes.file);
}

void PythonProcess::missExtension(ImportResult& result, const QString& folder, const QString& name) const {
    const QString fileName = name + extensionSuffixes().first();
    const Request request{.name = fileName,
                          .binding = Binding::FullPath,
                          .tried = {{{folder, FolderRole::Own}, ProbeResult::Absent}},
                          .problem = Problem::Missing};
    result.loads.push_back({.target = child(folder, fileName), .requests = {request}});
    failOnLastLoad(result, Text::tr("Python finds no compiled %1 module that fits it.").arg(name));
}

} // namespace envscope
