#pragma once

#include "core/inventory/environment.h"
#include "core/loader/process.h"

namespace envscope {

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
    PythonProcess(const WindowsSystem& system, const Environment& environment);

    const Environment& environment() const { return environment_; }
    const Machine& machine() const { return system_.machine(); }
    const Disk& disk() const { return system_.disk(); }
    SearchState& search() { return process_.search(); }
    bool hasLoaded(const QString& path) const { return process_.hasLoaded(path); }

    /// Loads python.exe and what it needs before any module.
    ImportResult start();

    FoundModule findModule(const QStringList& folders, const QString& name) const;
    /// False if this process has imported the module before.
    bool beginImport(const QString& dottedName);

    /// A load whose failure the caller deals with.
    const Load& tryLoad(ImportResult& result, const QString& target, unsigned flags);
    /// `ctypes.CDLL`.
    const Load& tryCtypesLoad(ImportResult& result, const QString& target);
    /// Imports a `.pyd`, and fails the import if that fails.
    void importExtension(ImportResult& result, const QString& path);
    void importCtypes(ImportResult& result);
    /// Fails the import for want of a compiled module that fits this Python.
    void missExtension(ImportResult& result, const QString& folder, const QString& name) const;

private:
    QStringList extensionSuffixes() const;
    QStringList condaFolders() const;
    bool usesCondaPathMode() const;
    void copyPathToAddedFolders();

    const WindowsSystem& system_;
    const Environment& environment_;
    Process process_;
    QSet<QString> imported_;
    QStringList copiedFromPath_;
};

/// Makes the latest load's failure the import's, unless an earlier one has settled it.
void failOnLastLoad(ImportResult& result, const QString& message);
void failWithoutCode(ImportResult& result, const QString& message);
void giveUp(ImportResult& result, const QString& reason);
/// Windows' English text for the code of a failed load, without its full stop.
QString winerrorText(int winerror);

} // namespace envscope
