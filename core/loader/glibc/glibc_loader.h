#pragma once

#include "core/loader/common/native_loader.h"
#include "core/loader/glibc/glibc_setup.h"

#include <map>
#include <unordered_map>

namespace envscope {

/// glibc's loader within one process, replayed on the files.
class GlibcLoader final : public NativeLoader {
public:
    GlibcLoader(const GlibcSetup& setup, QString program, Architecture architecture)
        : setup_(setup), program_(std::move(program)), architecture_(architecture) {}

    std::unique_ptr<NativeLoader> copy() const override { return std::make_unique<GlibcLoader>(*this); }
    /// With the preloads. Nothing can be loaded before it.
    Load start() override;
    /// `dlopen`. The search path is that of the caller.
    Load load(const QString& target, const LoadOptions& options) override;
    bool hasLoaded(const QString& path) const override;
    QString loadedLike(QStringView pattern) const override;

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

    /// What holds in every process of one program, for all copies of this loader.
    struct Memo {
        /// By a list as it is written, and its `$ORIGIN`.
        std::map<std::tuple<QString, QString, FolderRole>, std::vector<Folder>> ownFolders;
        /// By path.
        QHash<QString, QString> identities;
        /// Files that between them define all that a file needs.
        std::unordered_map<BinaryPtr, std::vector<BinaryPtr>> providers;
    };

    std::vector<Folder> foldersIn(const QStringList& entries, FolderRole role, const QString& origin) const;
    std::vector<Folder> ownFoldersOf(const ElfImage& elf, const QString& origin) const;
    std::vector<Folder> inheritedFolders(size_t importer) const;
    std::vector<Folder> orderFor(size_t importer, const QString& name) const;
    QString tidied(const QString& spelling) const;
    size_t find(Load& load, Request& request, const QString& name, size_t importer);
    size_t ask(Load& load, Request request, const QString& name, size_t importer);
    static QString noteAbsence(Request& request, const BinaryPtr& foreign, bool isUnsure);
    QString search(Load& load, Request& request, const std::vector<Folder>& order) const;
    size_t add(const Request& request, const QString& name, const QString& spelling, size_t loader);

    size_t callerAt(const QString& path) const;
    void finish(Load& load, size_t first, const std::vector<size_t>& roots, DlopenMode mode);
    std::vector<size_t> bindAll(Load& load, size_t first, const std::vector<size_t>& roots,
                                bool isLazy) const;
    std::vector<size_t> withAllNeeded(std::vector<size_t> list) const;
    std::vector<size_t> inBindingOrder(const std::vector<size_t>& scope, size_t first) const;
    void checkVersions(Load& load, size_t object) const;
    void bind(Load& load, size_t object, const std::vector<size_t>& scope, bool isLazy) const;
    QHash<quint32, const ElfSymbol*> unboundIn(const Object& importer,
                                               const std::vector<size_t>& scope) const;
    Request& blame(Load& load, size_t object, const ElfSymbol& symbol) const;
    void addOrder(Load& load, size_t importer, const QString& name) const;

    const GlibcSetup& setup_;
    QString program_;
    Architecture architecture_;
    std::shared_ptr<Memo> memo_ = std::make_shared<Memo>();
    std::vector<Folder> libraryPath_;
    std::vector<Object> objects_;
    std::vector<size_t> global_;
};

} // namespace envscope
