#pragma once

#include "core/loader/system.h"

namespace envscope {

/// The flags of `dlopen`.
struct DlopenMode {
    bool isGlobal = false;
    bool isLazy = false;
};

/// glibc's loader within one process, replayed on the files.
class ElfProcess {
public:
    ElfProcess(const System& system, Architecture architecture)
        : system_(system), architecture_(architecture) {}

    /// The program, the preloads, and all that they need.
    Load start(const QString& program);
    /// `dlopen`, with a path or a bare name. `caller` is the loaded file that calls it, whose search path
    /// applies; by default it is the program. A failed load leaves the process as it was.
    Load open(const QString& target, DlopenMode mode, const QString& caller = {});

    bool hasLoaded(const QString& path) const;
    /// The earliest loaded file whose name matches; empty if there is none.
    QString loadedLike(QStringView pattern) const;

private:
    static constexpr size_t none = ~size_t{0};

    struct Folder {
        SearchFolder shown;
        /// As glibc has it, with its `..`, which only the kernel may resolve.
        QString spelling;
    };
    struct Object {
        BinaryPtr binary;
        const ElfImage* elf = nullptr;
        QString path;
        QString spelling;
        QString identity;
        /// Its soname, and those that it was asked for by.
        QStringList names;
        /// The object whose DT_RPATH it inherits.
        size_t loader = none;
        /// Its DT_RUNPATH or else its DT_RPATH.
        std::vector<Folder> ownFolders;
        /// The request that brought it in, and one for each of `needs`, within its own load.
        int request = -1;
        std::vector<int> needRequests;
        std::vector<size_t> needs;
    };

    std::vector<Folder> foldersIn(const QStringList& entries, FolderRole role, const QString& origin) const;
    std::vector<Folder> orderFor(size_t importer, const QString& name) const;
    QString tidied(const QString& spelling) const;
    size_t ask(Load& load, Request request, const QString& name, size_t importer);
    static QString noteAbsence(Request& request, const BinaryPtr& foreign, bool isUnsure);
    QString search(Load& load, Request& request, const std::vector<Folder>& order) const;
    size_t add(const Request& request, const QString& name, const QString& spelling, size_t loader);

    void finish(Load& load, size_t first, const std::vector<size_t>& roots, DlopenMode mode);
    std::vector<size_t> withAllNeeded(std::vector<size_t> list) const;
    std::vector<size_t> inBindingOrder(const std::vector<size_t>& scope, size_t first) const;
    void checkVersions(Load& load, size_t object) const;
    void bind(Load& load, size_t object, const std::vector<size_t>& scope, bool isLazy) const;
    Request& blame(Load& load, size_t object, const ElfSymbol& symbol) const;
    void addOrder(Load& load, size_t importer, const QString& name) const;

    const System& system_;
    Architecture architecture_;
    std::vector<Folder> libraryPath_;
    std::vector<Object> objects_;
    std::vector<size_t> global_;
};

} // namespace envscope
