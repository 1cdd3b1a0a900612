#pragma once

#include "core/fixes/package_manager.h"
#include "core/inventory/inventory.h"
#include "core/loader/windows_system.h"
#include "core/rules/finding.h"

namespace envscope {

/// What a scan knows of the machine before it judges any environment.
struct Surroundings {
    const WindowsSystem& system;
    const Inventory& inventory;
    /// The environments that tools list, without their packages.
    const std::vector<Environment>& listed;
};

/// One request that made a required load fail.
struct Fault {
    const ImportResult& import;
    const Load& load;
    const Request& request;

    /// The file that asked; empty if Python did.
    QString importer() const;
    /// The importer's file name, or "Python".
    QString importerName() const;
    bool lacksSymbols() const {
        return request.problem == Problem::MissingSymbols || request.problem == Problem::MissingOrdinals;
    }
};

/// A package, with the tools of the environment that holds it.
struct Owner {
    const Package& package;
    PackageManager manager;
};

/// One environment after its imports were replayed: all that a rule may look at. For one thread.
class Case {
public:
    /// `torch` describes the torch that those imports reached; its folder is empty if they reached none.
    Case(const Surroundings& surroundings, const Environment& environment, const ImportResult& startup,
         const std::vector<ImportResult>& imports, ImportResult torch);
    ~Case();
    Q_DISABLE_COPY_MOVE(Case)

    const Surroundings& surroundings() const { return surroundings_; }
    const Environment& environment() const { return environment_; }
    const Machine& machine() const { return surroundings_.system.machine(); }
    const Disk& disk() const { return surroundings_.system.disk(); }
    BinaryPtr open(const QString& path) const { return surroundings_.system.binaries().open(path); }
    QString systemFolder() const { return surroundings_.system.systemFolder(environment_.architecture); }

    /// Python's start, then each import.
    const std::vector<const ImportResult*>& steps() const { return steps_; }
    const std::vector<Fault>& faults() const { return faults_; }
    const ImportResult& torch() const { return torch_; }
    QString torchLib() const;
    /// The package that installed torch; null if there is no record of one.
    const Package* torchPackage() const;

    /// The versions of torch and of the installed packages that must be of one build with it, by name.
    QMap<QString, QString> torchFamily() const;
    /// Whether torch's list of files is whole, so that a file missing from it is not torch's.
    bool knowsEveryTorchFile() const;
    /// The DLLs and modules that torch's installer recorded.
    const std::vector<RecordedFile>& torchFiles() const { return torchFiles_; }

    const Ownership& ownership() const { return ownership_; }
    PackageManager packageManager() const { return {machine(), environment_, ownership_}; }
    /// Looks in this environment, then in its base.
    std::optional<Owner> ownerOf(const QString& path) const;
    bool isInsidePython(const QString& path) const;
    /// Reads the whole file, once.
    QByteArray sha256Of(const QString& path) const;

private:
    struct Base;

    const Surroundings& surroundings_;
    const Environment& environment_;
    std::vector<const ImportResult*> steps_;
    std::vector<Fault> faults_;
    ImportResult torch_;
    Ownership ownership_;
    std::vector<RecordedFile> torchFiles_;
    mutable std::unique_ptr<Base> base_;
    mutable QHash<QString, QByteArray> hashes_;
};

} // namespace envscope
