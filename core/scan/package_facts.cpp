#include "core/scan/package_facts.h"

#include "core/base/ospath.h"
#include "core/inventory/package_index.h"
#include "core/managers/conda.h"

#include <QFileInfo>
#include <QUrl>

namespace envscope {
namespace {

QString sourceOf(const PackageIndex& index, const Package& package) {
    if (package.isConda)
        return "conda: " + channelIn(index.manifestOf(package).channel()).section(u'/', -1);
    if (const std::optional<DirectUrl> origin = index.originOf(package))
        return QUrl(origin->url).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
    return readInstaller(index.disk(), package.metadata);
}

qint64 bytesBelow(const FileSystem& files, const QString& folder, int depth,
                  const std::atomic_bool& cancelled) {
    constexpr int maxDepth = 64;
    const std::optional<Listing> listing = files.list(folder).value;
    if (!listing || depth > maxDepth || cancelled)
        return 0;
    qint64 bytes = 0;
    for (const DirEntry& entry : listing->entries) {
        const QString path = folder + u'/' + entry.name;
        // conda's base holds the other environments, and the cache that they all link to.
        const bool isOthers = depth == 0 && (entry.name == u"envs" || entry.name == u"pkgs");
        if (entry.isLink || entry.isPlaceholder || isOthers)
            continue;
        if (entry.isFolder)
            bytes += bytesBelow(files, path, depth + 1, cancelled);
        else
            bytes += entry.size >= 0 ? entry.size : QFileInfo(path).size();
    }
    return bytes;
}

} // namespace

QHash<QString, PackageFacts> readPackageFacts(const Machine& machine, const Environment& environment) {
    const PackageIndex index(machine.disk(), environment);
    QHash<QString, PackageFacts> all;
    for (const Package& package : environment.packages) {
        PackageFacts facts{.source = sourceOf(index, package), .modules = index.modulesOf(package)};
        for (const Manifest::Row& row : index.manifestOf(package).rows())
            facts.bytes += std::max<qint64>(0, row.recordedSize());
        std::ranges::transform(index.needsOf(package), std::back_inserter(facts.required), &Need::name);
        std::ranges::transform(index.needsFor(package.name), std::back_inserter(facts.requiredBy),
                               &Need::requirer);
        facts.required.removeDuplicates();
        facts.requiredBy.removeDuplicates();
        all.insert(package.metadata, facts);
    }
    return all;
}

qint64 roomTakenBy(const Machine& machine, const Environment& environment,
                   const std::atomic_bool& cancelled) {
    // A system's Python shares its prefix with every program.
    const bool hasOwnPrefix = environment.ownFolders().contains(environment.path);
    qint64 bytes = 0;
    for (const QString& folder :
         hasOwnPrefix ? QStringList{environment.prefix()} : environment.ownFolders()) {
        if (const std::optional<Disk::Node> node = machine.disk().locate(folder).value)
            bytes += bytesBelow(machine.disk().fileSystem(), node->localPaths.first(), 0, cancelled);
    }
    return bytes;
}

} // namespace envscope
