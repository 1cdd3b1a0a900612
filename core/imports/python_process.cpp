#include "core/imports/python_process.h"

#include "core/base/ospath.h"
#include "core/imports/numpy_abi.h"
#include "core/imports/python_source.h"
#include "core/inventory/environment_reader.h"

#include <algorithm>

namespace envscope {
namespace {

using ospath::child;
using ospath::join;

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

QString osError(const Load& load) {
    if (!load.error.isEmpty())
        return "OSError: " + load.error;
    return QString("OSError: [WinError %1] %2")
        .arg(QString::number(load.winerror), winerrorText(load.winerror));
}

void giveUp(ImportResult& result, const Message& reason) {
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
        giveUp(result, Message::tr("%1, or a folder that may hold it, could not be read.")
                           .arg(as::path(unchecked->name)));
        return;
    }
    // After a step that could not be replayed, later failures may be no more than its echoes.
    load.isRequired = result.verdict != Verdict::Unknown;
    if (result.verdict == Verdict::Loads && (load.winerror != 0 || !load.error.isEmpty())) {
        result.winerror = load.winerror;
        result.dll = load.target;
    }
    failWithoutCode(result, message);
}

void failAt(ImportResult& result, const Obstacle& obstacle, const QString& message) {
    if (result.verdict == Verdict::Loads)
        result.obstacle = obstacle;
    failWithoutCode(result, message);
}

void failAsAbsent(ImportResult& result, const QString& module) {
    failAt(result, {Obstacle::Kind::ModuleAbsent, module},
           QString("ModuleNotFoundError: No module named '%1'").arg(module));
}

bool settleLastLoad(ImportResult& result, OnFailure onFailure, const QString& message) {
    Load& load = result.loads.back();
    if (load.succeeded)
        return true;
    const bool wasChecked =
        std::ranges::find(load.requests, Problem::NotChecked, &Request::problem) == load.requests.end();
    const bool isSure =
        result.verdict != Verdict::Unknown && (load.winerror != 0 || (wasChecked && !load.error.isEmpty()));
    switch (onFailure) {
    case OnFailure::Raise: failOnLastLoad(result, message); break;
    case OnFailure::RaiseOwn:
        if (isSure)
            failWithoutCode(result, message);
        failOnLastLoad(result, message);
        break;
    case OnFailure::LoseUse: load.loss = isSure ? Loss::Use : Loss::Nothing; break;
    case OnFailure::LoseFeature: load.loss = isSure ? Loss::Feature : Loss::Nothing; break;
    case OnFailure::NotKnown:
        giveUp(result,
               Message::tr("%1 would not load, and only running the code would show whether that matters.")
                   .arg(as::path(load.target)));
        break;
    case OnFailure::Ignore: break;
    }
    return false;
}

PythonProcess::PythonProcess(const System& system, const Environment& environment, Start start)
    : system_(system), environment_(environment),
      index_(std::make_shared<PackageIndex>(system.disk(), environment)), start_(std::move(start)),
      process_(system, start_.host.isEmpty() ? environment.interpreter : start_.host,
               environment.architecture),
      elf_(system, environment.architecture) {
    search().path = loaderPath(variable("PATH"));
    if (environment.baseIsStore && start_.host.isEmpty())
        search().packageFolder = environment.base;
}

void PythonProcess::loadProgram(ImportResult& startup) {
    QStringList files{environment_.interpreter, environment_.pythonDll};
    if (!start_.host.isEmpty()) {
        const QString home = search().applicationFolder;
        for (const QString& folder : disk().folders(home)) {
            const QString name = ospath::name(folder);
            if (disk().isFile(child(folder, name + ".manifest")))
                search().assemblyFolders.append(folder);
        }
        // A host that has no copy of Python's DLL was told where to find it.
        const QString own = disk().file(child(home, ospath::name(environment_.pythonDll)));
        files =
            own.isEmpty() ? QStringList{environment_.pythonDll, start_.host} : QStringList{start_.host, own};
    }
    for (const QString& file : std::as_const(files)) {
        const bool isBesideProgram = ospath::same(ospath::parent(file), search().applicationFolder);
        if (startup.verdict != Verdict::Loads || file.isEmpty())
            continue;
        tryLoad(startup, file, isBesideProgram ? search::standard : search::alteredPath);
        settleLastLoad(startup, file == start_.host ? OnFailure::NotKnown : OnFailure::Raise,
                       "Python itself does not start.");
    }
}

ImportResult PythonProcess::startOnLinux() {
    ImportResult startup;
    const BinaryPtr program = open(environment_.interpreter);
    // musl's loader, and Nix's glibc, search in other ways.
    if (program->elf && !(program->elf->interpreter().startsWith(u"/lib") &&
                          program->elf->interpreter().contains(u"ld-linux"))) {
        giveUp(
            startup,
            Message::tr("This Python does not use the system's glibc, the only loader that EnvScope knows."));
        return startup;
    }
    startup.loads.push_back(elf_.start(environment_.interpreter));
    settleLastLoad(startup, OnFailure::Raise, startup.loads.back().error);
    for (const QString& library : environment_.startupDlls)
        tryCtypesLoad(startup, library);
    return startup;
}

ImportResult PythonProcess::start() {
    if (os().isLinux())
        return startOnLinux();
    ImportResult startup;
    loadProgram(startup);
    // Python loads this ahead of any extension, so that modules built for the stable ABI find it.
    if (const QString stableAbi = disk().file(join(ospath::parent(environment_.interpreter), "python3.dll"));
        !stableAbi.isEmpty())
        tryLoad(startup, stableAbi, search::alteredPath);

    if (usesCondaPathMode())
        search().defaultFlags = search::defaultDirs;
    else if (environment_.baseIsConda && environment_.pythonIsAtLeast(3, 8))
        search().addedFolders = condaFolders();
    search().addedFolders += environment_.startupDllFolders;
    search().path = environment_.startupPathFolders + search().path;
    for (const QString& dll : environment_.startupDlls)
        tryCtypesLoad(startup, dll);
    return startup;
}

QString PythonProcess::readCode(const QString& path) const {
    return pysource::withoutDocstrings(
        pysource::withoutCommentLines(disk().readText(path).value_or(QString())));
}

QString PythonProcess::folderOnPathWith(const QString& name) const {
    for (const QString& folder : process_.search().path) {
        if (disk().isFile(child(folder, name)))
            return disk().folder(folder);
    }
    return {};
}

/// What conda's patched Python adds at start-up, in the order added.
QStringList PythonProcess::condaFolders() const {
    QStringList folders;
    for (const char* folder :
         {"bin", "Scripts", R"(Library\bin)", R"(Library\usr\bin)", R"(Library\mingw-w64\bin)"})
        folders.append(disk().folder(join(environment_.base, folder)));
    return ospath::unique(folders);
}

bool PythonProcess::usesCondaPathMode() const {
    const QString setting = variable("CONDA_DLL_SEARCH_MODIFICATION_ENABLE");
    return !os().isLinux() && environment_.baseIsConda && !setting.isEmpty() &&
           environment_.pythonIsAtLeast(3, 7) && !environment_.pythonIsAtLeast(3, 11) &&
           (setting != u"0" || !environment_.pythonIsAtLeast(3, 8));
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
    const char* pymalloc = environment_.pythonIsAtLeast(3, 8) ? "" : "m";
    if (os().isLinux())
        return {QString(".cpython-%1%2-%3-linux-gnu.so")
                    .arg(environment_.pythonDigits(), environment_.isFreeThreaded ? "t" : pymalloc,
                         environment_.architecture == Architecture::Arm64 ? "aarch64" : "x86_64"),
                ".abi3.so", ".so"};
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

FoundModule PythonProcess::findTopModule(const QString& name) const {
    return findModule(
        ospath::unique(environment_.modulePath + QStringList{environment_.editableModules[name]}), name);
}

QString PythonProcess::findExtension(const QString& folder, const QString& name) const {
    for (const QString& suffix : extensionSuffixes()) {
        if (QString file = disk().file(join(folder, name + suffix)); !file.isEmpty())
            return file;
    }
    return {};
}

bool PythonProcess::beginImport(const QString& dottedName) {
    const bool isNew = !imported_.contains(dottedName);
    imported_.insert(dottedName);
    return isNew;
}

const Load& PythonProcess::dlopen(ImportResult& result, const QString& target, DlopenMode mode,
                                  const QString& caller) {
    Load& load = result.loads.emplace_back(elf_.open(target, mode, caller));
    load.stage = stage_;
    return load;
}

bool PythonProcess::loadFrom(ImportResult& result, const QString& caller, const QString& name,
                             OnFailure onFailure) {
    if (!os().isLinux())
        return load(result, name, search::standard, onFailure);
    const QString message = osError(dlopen(result, name, {}, caller));
    return settleLastLoad(result, onFailure, message);
}

const Load& PythonProcess::tryLoad(ImportResult& result, const QString& target, unsigned flags) {
    if (os().isLinux())
        return dlopen(result, target, {});
    Load& load = result.loads.emplace_back(process_.load(target, flags));
    load.stage = stage_;
    return load;
}

bool PythonProcess::load(ImportResult& result, const QString& target, unsigned flags, OnFailure onFailure) {
    const QString message = osError(tryLoad(result, target, flags));
    return settleLastLoad(result, onFailure, message);
}

bool PythonProcess::ctypesLoad(ImportResult& result, const QString& target, OnFailure onFailure) {
    const Load& load = tryCtypesLoad(result, target);
    return settleLastLoad(
        result, onFailure,
        load.winerror == 126 && environment_.pythonIsAtLeast(3, 8)
            ? QString("FileNotFoundError: Could not find module '%1' (or one of its dependencies).")
                  .arg(target)
            : osError(load));
}

const Load& PythonProcess::tryCtypesLoad(ImportResult& result, const QString& target) {
    const unsigned flags = search::defaultDirs | (ospath::isAbsolute(target) ? search::dllLoadDir : 0);
    return tryLoad(result, target, environment_.pythonIsAtLeast(3, 8) ? flags : search::standard);
}

void PythonProcess::importExtension(ImportResult& result, const QString& path, OnFailure onFailure) {
    if (usesCondaPathMode())
        copyPathToAddedFolders();
    const bool isModern = environment_.pythonIsAtLeast(3, 8);
    if (os().isLinux())
        dlopen(result, path, extensionMode_);
    else
        tryLoad(result, path, isModern ? search::besideAndDefault : search::alteredPath);

    Load& load = result.loads.back();
    const QString module = ospath::name(path).section(u'.', 0, 0);
    if (!settleLastLoad(result, onFailure,
                        os().isLinux() ? QString("ImportError: " + load.error)
                                       : QString("ImportError: DLL load failed%1: %2.")
                                             .arg(isModern ? " while importing " + module : QString(),
                                                  winerrorText(load.winerror))))
        return;
    for (Request& request : load.requests) {
        if (onFailure == OnFailure::Raise && request.parent == 0 &&
            isOtherPythonDll(environment_, request.name)) {
            request.problem = Problem::OtherPython;
            load.succeeded = false;
            failOnLastLoad(result,
                           QString("ImportError: Module use of %1 conflicts with this version of Python.")
                               .arg(request.name));
        }
    }
    checkNumpyAbi(*this, result, path, onFailure);
}

void PythonProcess::importCtypes(ImportResult& result) {
    const FoundModule ctypes = findModule(environment_.modulePath, "_ctypes");
    if (ctypes.file.endsWith(moduleEnding(), Qt::CaseInsensitive) && beginImport("_ctypes"))
        importExtension(result, ctypes.file);
}

void PythonProcess::missExtension(ImportResult& result, const QString& folder, const QString& name) const {
    const QString fileName = name + extensionSuffixes().first();
    const Request request{.name = fileName,
                          .binding = Binding::FullPath,
                          .tried = {{{folder, FolderRole::Own}, ProbeResult::Absent}},
                          .problem = Problem::Missing};
    result.loads.push_back({.target = child(folder, fileName), .requests = {request}});
    failOnLastLoad(result, QString("Python finds no compiled %1 module that fits it.").arg(name));
}

} // namespace envscope
