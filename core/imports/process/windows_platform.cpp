#include "core/base/ospath.h"
#include "core/imports/process/python_platform.h"
#include "core/imports/process/python_process.h"
#include "core/loader/windows/windows_loader.h"

namespace envscope {
namespace {

using ospath::child;
using ospath::join;

QString platformTag(Architecture architecture) {
    if (architecture == Architecture::X86)
        return "win32";
    return architecture == Architecture::Arm64 ? "win_arm64" : "win_amd64";
}

SearchState& searchOf(PythonProcess& python) {
    return dynamic_cast<WindowsLoader&>(python.loader()).search();
}

/// The private side-by-side assemblies of the program in a folder.
QStringList assembliesIn(const Disk& disk, const QString& home) {
    QStringList folders = disk.folders(home);
    folders.removeIf([&](const QString& folder) {
        return !disk.isFile(child(folder, ospath::name(folder) + ".manifest"));
    });
    return folders;
}

/// The program and Python's DLL, in the order in which they are loaded.
QStringList programFiles(const PythonProcess& python) {
    const Environment& environment = python.environment();
    const QString& host = python.howStarted().host;
    if (host.isEmpty())
        return {environment.interpreter, environment.pythonDll};
    const QString own = python.disk().file(child(ospath::parent(host), ospath::name(environment.pythonDll)));
    // A host that has no copy of Python's DLL was told where to find it.
    if (own.isEmpty())
        return {environment.pythonDll, host};
    return {host, own};
}

void loadProgram(PythonProcess& python, ImportResult& startup) {
    const QString home = searchOf(python).applicationFolder;
    for (const QString& file : programFiles(python)) {
        if (startup.verdict != Verdict::Loads || file.isEmpty())
            continue;
        const bool isBesideProgram = ospath::same(ospath::parent(file), home);
        const bool isHost = file == python.howStarted().host;
        python.tryLoad(startup, file, {isBesideProgram ? Lookup::Usual : Lookup::BesideFile});
        settleLastLoad(startup, isHost ? OnFailure::NotKnown : OnFailure::Raise,
                       "Python itself does not start.");
    }
}

/// What conda's patched Python adds at start-up, in the order added.
QStringList condaFolders(const PythonProcess& python) {
    QStringList folders;
    for (const char* folder :
         {"bin", "Scripts", R"(Library\bin)", R"(Library\usr\bin)", R"(Library\mingw-w64\bin)"})
        folders.append(python.disk().folder(join(python.environment().base, folder)));
    return ospath::unique(folders);
}

bool usesCondaPathMode(const PythonProcess& python) {
    const Environment& environment = python.environment();
    const QString setting = python.variable("CONDA_DLL_SEARCH_MODIFICATION_ENABLE");
    return environment.baseIsConda && !setting.isEmpty() && environment.pythonIsAtLeast(3, 7) &&
           !environment.pythonIsAtLeast(3, 11) && (setting != u"0" || environment.extensionsUsePath());
}

class WindowsPlatform final : public PythonPlatform {
public:
    explicit WindowsPlatform(const Environment& environment) : environment_(environment) {}

    std::unique_ptr<PythonPlatform> copy() const override { return std::make_unique<WindowsPlatform>(*this); }

    ImportResult start(PythonProcess& python) override {
        SearchState& search = searchOf(python);
        search.path = loaderPath(python.variable("PATH"));
        if (!python.howStarted().host.isEmpty())
            search.assemblyFolders = assembliesIn(python.disk(), search.applicationFolder);
        else if (environment_.baseIsStore)
            search.packageFolder = environment_.base;

        ImportResult startup;
        loadProgram(python, startup);
        // Python loads this ahead of any extension, so that modules built for the stable ABI find it.
        const QString stableAbi =
            python.disk().file(join(ospath::parent(environment_.interpreter), "python3.dll"));
        if (!stableAbi.isEmpty())
            python.tryLoad(startup, stableAbi, {Lookup::BesideFile});

        if (usesCondaPathMode(python))
            search.defaultFlags = search::defaultDirs;
        else if (environment_.baseIsConda && !environment_.extensionsUsePath())
            python.addDllFolders(condaFolders(python));
        return startup;
    }

    QStringList extensionSuffixes() const override {
        const char* abiFlag = environment_.isFreeThreaded ? "t" : "";
        return {QString(".cp%1%2-%3.pyd")
                    .arg(environment_.pythonDigits(), abiFlag, platformTag(environment_.architecture)),
                ".pyd"};
    }

    /// In its PATH mode, conda's Python registers PATH anew before each extension.
    void prepareForExtension(PythonProcess& python) override {
        if (!usesCondaPathMode(python))
            return;
        SearchState& search = searchOf(python);
        for (const QString& folder : std::as_const(copiedFromPath_))
            search.addedFolders.removeOne(folder);
        copiedFromPath_ = QStringList(search.path.rbegin(), search.path.rend()) + condaFolders(python);
        copiedFromPath_.append(search.windowsFolder);
        search.addedFolders += copiedFromPath_;
    }

    QString importError(const Load& load) const override {
        QString failure = "ImportError: DLL load failed";
        if (environment_.pythonIsAtLeast(3, 8))
            failure += " while importing " + ospath::name(load.target).section(u'.', 0, 0);
        return failure + ": " + winerrorText(load.winerror) + u'.';
    }

private:
    const Environment& environment_;
    QStringList copiedFromPath_;
};

} // namespace

std::unique_ptr<PythonPlatform> windowsPlatform(const Environment& environment) {
    return std::make_unique<WindowsPlatform>(environment);
}

} // namespace envscope
