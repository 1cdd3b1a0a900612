#pragma once

#include "core/inventory/inventory.h"
#include "core/loader/system.h"
#include "core/managers/package_manager.h"
#include "core/replay.h"
#include "core/rules/finding.h"

namespace envscope {

/// What a scan knows of the machine before it judges any environment.
struct Surroundings {
    const System& system;
    const Inventory& inventory;
    /// The environments that tools list, without their packages.
    const std::vector<Environment>& listed;
};

/// One request that made a load fail where that does harm.
struct Fault {
    const ImportResult& import;
    const Load& load;
    const Request& request;

    /// The file that asked; empty if Python did.
    QString importer() const;
    /// The importer's file name, or else the framework's, or "Python".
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
    /// `index` may serve several cases of one environment, so that each list of files is read once.
    Case(const Surroundings& surroundings, const Environment& environment, const Replay& replay,
         PackageIndex& index);
    ~Case();
    Q_DISABLE_COPY_MOVE(Case)

    const Surroundings& surroundings() const { return surroundings_; }
    const Inventory& inventory() const { return surroundings_.inventory; }
    const Environment& environment() const { return environment_; }
    const Machine& machine() const { return surroundings_.system.machine(); }
    const Disk& disk() const { return surroundings_.system.disk(); }
    BinaryPtr open(const QString& path) const { return surroundings_.system.binaries().open(path); }
    /// "Windows" or "glibc".
    QString loaderName() const { return environment_.isLinux() ? "glibc" : "Windows"; }
    QString systemFolder() const { return surroundings_.system.systemFolder(environment_.architecture); }

    /// Python's start, then each import.
    const std::vector<const ImportResult*>& steps() const { return steps_; }
    const std::vector<Fault>& faults() const { return faults_; }
    /// The steps of each process, with Python's start at the head of each.
    std::vector<std::vector<const ImportResult*>> processes() const;
    const Start& start() const { return start_; }
    QString variable(const QString& name) const { return start_.variable(machine(), name); }

    /// Each framework that the imports reached, once.
    const std::vector<const Build*>& builds() const { return builds_; }
    /// Null if none reached it.
    const Build* build(const QString& module) const;
    /// The framework whose file or call a fault is in; null if it is none's.
    const Build* buildBehind(const Fault& fault) const;
    /// The top-level modules that were imported or reached.
    QStringList modules() const;
    /// Its folder is empty if no import reached torch.
    const Build& torch() const { return torch_; }
    /// The NVIDIA cards that CUDA_VISIBLE_DEVICES leaves.
    std::vector<Gpu> visibleGpus() const;
    QString torchLib() const;
    /// The package that installed torch; null if there is no record of one.
    const Package* torchPackage() const;

    /// The versions of torch and of the installed packages that must be of one build with it, by name.
    QMap<QString, QString> torchFamily() const;
    /// Whether torch's list of files is whole, so that a file missing from it is not torch's.
    bool knowsEveryTorchFile() const;
    /// The DLLs and modules that torch's installer recorded.
    const std::vector<RecordedFile>& torchFiles() const { return torchFiles_; }

    const PackageIndex& index() const { return index_; }
    PackageManager packageManager() const { return {machine(), index_}; }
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
    Start start_;
    std::vector<const Build*> builds_;
    Build torch_;
    PackageIndex& index_;
    std::vector<RecordedFile> torchFiles_;
    mutable std::unique_ptr<Base> base_;
    mutable QHash<QString, QByteArray> hashes_;
};

} // namespace envscope
