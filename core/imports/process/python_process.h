#pragma once

#include "core/imports/process/copied.h"
#include "core/imports/process/outcome.h"
#include "core/imports/process/python_platform.h"
#include "core/inventory/package_index.h"
#include "core/inventory/starts.h"
#include "core/loader/system.h"
#include "core/loader/windows/search_order.h"

#include <map>

namespace envscope {

struct LoaderStub;

/// A module as Python's path finder would find it.
struct FoundModule {
    /// `__init__.py`, a `.py` or a `.pyd`; empty for a namespace package.
    QString file;
    /// Set for a package.
    QString folder;
    bool exists() const { return !file.isEmpty() || !folder.isEmpty(); }
};

/// One run of an environment's Python: how it finds modules and which flags it loads DLLs with. Recipes
/// call it step by step, and it writes each step into the result of the import under way.
class PythonProcess {
public:
    /// What has been read from the environment's files, for all copies of this process.
    struct Memo {
        std::map<QString, std::shared_ptr<const LoaderStub>> loaderStubs;
        std::optional<QVersionNumber> numpy;
        QHash<QString, bool> refusesNumpy;
    };

    PythonProcess(const System& system, const Environment& environment, Start start = {});

    const Environment& environment() const { return environment_; }
    /// Copies of this process share it.
    PackageIndex& index() const { return *index_; }
    Memo& memo() const { return *memo_; }
    const System& system() const { return system_; }
    const Machine& machine() const { return system_.machine(); }
    const Disk& disk() const { return system_.disk(); }
    BinaryPtr open(const QString& path) const { return system_.binaries().open(path); }
    /// A Python file's text without its lines of comment, for a recipe to tell releases apart by. Empty if
    /// there is none.
    QString readCode(const QString& path) const;
    const Start& howStarted() const { return start_; }
    QString variable(const QString& name) const { return variableAt(start_, machine(), name); }
    Os os() const { return machine().os(); }

    NativeLoader& loader() { return *loader_; }
    bool hasLoaded(const QString& path) const { return loader_->hasLoaded(path); }
    QString loadedLike(QStringView pattern) const { return loader_->loadedLike(pattern); }
    const QStringList& extensionSuffixes() const { return extensionSuffixes_; }
    /// What `sys.setdlopenflags` sets.
    DlopenMode& extensionMode() { return extensionMode_; }

    QStringList pathFolders() const;
    /// The first folder on PATH that holds this file; empty if none does.
    QString folderOnPathWith(const QString& name) const;

    // Only on Windows can running code change where libraries are sought. Elsewhere these do nothing.

    /// `os.add_dll_directory`.
    void addDllFolders(const QStringList& folders);
    void prependToPath(const QStringList& folders);
    /// For any other such change; null on other systems.
    SearchState* windowsSearch();

    /// Loads the program, and what it needs before any module.
    ImportResult start() { return platform_->start(*this); }

    FoundModule findModule(const QStringList& folders, const QString& name) const;
    /// On `sys.path`, or where an editable install keeps it.
    FoundModule findTopModule(const QString& name) const;
    /// The `.pyd` of this name in a folder that fits this Python; empty if there is none.
    QString findExtension(const QString& folder, const QString& name) const;
    /// False if this process has imported the module before.
    bool beginImport(const QString& dottedName);

    /// A load whose failure the caller deals with.
    const Load& tryLoad(ImportResult& result, const QString& target, const LoadOptions& options);
    /// A load by native code. Returns whether it loaded.
    bool load(ImportResult& result, const QString& target, Lookup lookup, OnFailure onFailure);
    /// A library's own load of another, by bare name. Returns whether it loaded.
    bool loadFrom(ImportResult& result, const QString& caller, const QString& name, OnFailure onFailure);
    /// How `ctypes.CDLL` searches unless it is told.
    Lookup ctypesLookup() const;
    /// `ctypes.CDLL`.
    const Load& tryCtypesLoad(ImportResult& result, const QString& target);
    /// `ctypes.CDLL`. Returns whether it loaded.
    bool ctypesLoad(ImportResult& result, const QString& target, OnFailure onFailure,
                    const std::optional<LoadOptions>& options = {});
    /// Imports a `.pyd`.
    void importExtension(ImportResult& result, const QString& path, OnFailure onFailure = OnFailure::Raise);
    void importCtypes(ImportResult& result);
    /// Fails the import for want of a compiled module that fits this Python.
    void missExtension(ImportResult& result, const QString& folder, const QString& name) const;

    /// From now on, loads are those of the first GPU call or other first use.
    void setStage(Stage stage) { stage_ = stage; }

private:
    /// In the order in which Python tries them: an extension, then source, then byte code.
    QString moduleFile(const QString& stem) const;
    QString firstFile(const QString& stem, const QStringList& suffixes) const;

    const System& system_;
    const Environment& environment_;
    std::shared_ptr<PackageIndex> index_;
    std::shared_ptr<Memo> memo_ = std::make_shared<Memo>();
    Start start_;
    Copied<NativeLoader> loader_;
    Copied<PythonPlatform> platform_;
    QStringList extensionSuffixes_;
    DlopenMode extensionMode_;
    Stage stage_ = Stage::Import;
    QSet<QString> imported_;
};

} // namespace envscope
