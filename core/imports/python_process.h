#pragma once

#include "core/inventory/package_index.h"
#include "core/inventory/starts.h"
#include "core/loader/glibc/elf_process.h"
#include "core/loader/windows/process.h"

namespace envscope {

/// A module as Python's path finder would find it.
struct FoundModule {
    /// `__init__.py`, a `.py` or a `.pyd`; empty for a namespace package.
    QString file;
    /// Set for a package.
    QString folder;
    bool exists() const { return !file.isEmpty() || !folder.isEmpty(); }
};

/// What the code that makes a load does when it fails.
enum class OnFailure {
    Raise,
    /// It raises an exception of its own, which shows no Windows code.
    RaiseOwn,
    LoseUse,
    LoseFeature,
    /// Its text does not show.
    NotKnown,
    Ignore,
};

/// One run of an environment's Python: how it finds modules and which flags it loads DLLs with. Recipes
/// call it step by step, and it writes each step into the result of the import under way.
class PythonProcess {
public:
    PythonProcess(const System& system, const Environment& environment, Start start = {});

    const Environment& environment() const { return environment_; }
    /// Copies of this process share it.
    PackageIndex& index() const { return *index_; }
    const Machine& machine() const { return system_.machine(); }
    const Disk& disk() const { return system_.disk(); }
    BinaryPtr open(const QString& path) const { return system_.binaries().open(path); }
    /// A Python file's text without its comments and docstrings; empty if there is none.
    QString readCode(const QString& path) const;
    const Start& howStarted() const { return start_; }
    QString variable(const QString& name) const { return variableAt(start_, machine(), name); }
    /// The first folder on PATH that holds this file; empty if none does.
    QString folderOnPathWith(const QString& name) const;
    SearchState& search() { return process_.search(); }
    Os os() const { return environment_.os(); }
    bool hasLoaded(const QString& path) const {
        return os().isLinux() ? elf_.hasLoaded(path) : process_.hasLoaded(path);
    }
    QString loadedLike(QStringView pattern) const {
        return os().isLinux() ? elf_.loadedLike(pattern) : process_.loadedLike(pattern);
    }
    /// How the files of extension modules, and of other libraries, end on this system.
    QString moduleEnding() const { return os().isLinux() ? ".so" : ".pyd"; }
    QString libraryEnding() const { return os().isLinux() ? ".so" : ".dll"; }
    /// What `sys.setdlopenflags` sets.
    DlopenMode& extensionMode() { return extensionMode_; }

    /// Loads python.exe and what it needs before any module.
    ImportResult start();

    FoundModule findModule(const QStringList& folders, const QString& name) const;
    /// On `sys.path`, or where an editable install keeps it.
    FoundModule findTopModule(const QString& name) const;
    /// The `.pyd` of this name in a folder that fits this Python; empty if there is none.
    QString findExtension(const QString& folder, const QString& name) const;
    /// False if this process has imported the module before.
    bool beginImport(const QString& dottedName);

    /// On Linux. `caller` is the library that asks, if Python itself does not.
    const Load& dlopen(ImportResult& result, const QString& target, DlopenMode mode,
                       const QString& caller = {});
    /// A library's own load of another, by bare name. Returns whether it loaded.
    bool loadFrom(ImportResult& result, const QString& caller, const QString& name, OnFailure onFailure);
    /// A load whose failure the caller deals with. Linux ignores the flags.
    const Load& tryLoad(ImportResult& result, const QString& target, unsigned flags);
    /// `ctypes.CDLL`.
    const Load& tryCtypesLoad(ImportResult& result, const QString& target);
    /// `ctypes.CDLL`. Returns whether it loaded.
    bool ctypesLoad(ImportResult& result, const QString& target, OnFailure onFailure);
    /// A load by native code. Returns whether it loaded.
    bool load(ImportResult& result, const QString& target, unsigned flags, OnFailure onFailure);
    /// Imports a `.pyd`.
    void importExtension(ImportResult& result, const QString& path, OnFailure onFailure = OnFailure::Raise);
    void importCtypes(ImportResult& result);
    /// Fails the import for want of a compiled module that fits this Python.
    void missExtension(ImportResult& result, const QString& folder, const QString& name) const;

    /// From now on, loads are those of the first GPU call or other first use.
    void setStage(Stage stage) { stage_ = stage; }

private:
    void loadProgram(ImportResult& startup);
    ImportResult startOnLinux();
    QStringList extensionSuffixes() const;
    QStringList condaFolders() const;
    bool usesCondaPathMode() const;
    void copyPathToAddedFolders();

    const System& system_;
    const Environment& environment_;
    std::shared_ptr<PackageIndex> index_;
    Start start_;
    Process process_;
    ElfProcess elf_;
    DlopenMode extensionMode_;
    Stage stage_ = Stage::Import;
    QSet<QString> imported_;
    QStringList copiedFromPath_;
};

/// Makes the latest load's failure the import's, unless an earlier one has settled it.
void failOnLastLoad(ImportResult& result, const QString& message);
void failWithoutCode(ImportResult& result, const QString& message);
void failAt(ImportResult& result, const Obstacle& obstacle, const QString& message);
void failAsAbsent(ImportResult& result, const QString& module);
/// Deals with the latest load, if it failed. Returns whether it succeeded.
bool settleLastLoad(ImportResult& result, OnFailure onFailure, const QString& message = {});
void giveUp(ImportResult& result, const Message& reason);
/// Windows' English text for the code of a failed load, without its full stop.
QString winerrorText(int winerror);
/// How Python words a failed load.
QString osError(const Load& load);

} // namespace envscope
