#include "core/repair/packages/swaps.h"

#include "core/base/ospath.h"
#include "core/inventory/packages.h"
#include "core/python/name.h"

#include <algorithm>

namespace envscope {
namespace {

/// conda's pytorch and pip's torch are one package, which gives way to the other.
QString commonName(const Package& package) {
    if (package.isConda && package.name == u"pytorch")
        return "torch";
    return normalName(package.name);
}

template <typename Item>
Item& named(std::vector<Item>& items, const QString& name) {
    const auto found = std::ranges::find(items, name, &Item::name);
    if (found != items.end())
        return *found;
    return items.emplace_back(Item{.name = name});
}

/// What its record lists; nothing for a package that the environment does not list.
QStringList listedFilesOf(const PackageIndex& index, const Package& package) {
    const std::vector<Package>& packages = index.environment().packages;
    const auto listed = std::ranges::find(packages, package.metadata, &Package::metadata);
    if (listed == packages.end())
        return {};
    return index.manifestOf(*listed).paths();
}

QString recordFileOf(const Package& package) {
    if (package.isConda)
        return package.metadata;
    return ospath::child(package.metadata, "METADATA");
}

bool holdsFiles(const QString& folder) {
    const std::vector<DirEntry> entries = tree::entriesOf(folder);
    return std::ranges::any_of(entries, [](const DirEntry& each) { return !each.isFolder || each.isLink; }) ||
           std::ranges::any_of(entries,
                               [&](const DirEntry& each) { return holdsFiles(folder + u'/' + each.name); });
}

} // namespace

QString versionOf(const Package& package) {
    if (package.isConda)
        return package.version + u'=' + package.build;
    return package.version;
}

QString LocalPaths::of(const QString& path) const {
    const QString folder = ospath::parent(path);
    QString& found = folders_[folder];
    // Through a name in it, so that a link to the folder is resolved too.
    if (found.isEmpty())
        found = tree::folderOf(workshop_.localPath(ospath::child(folder, "_")));
    return found + u'/' + ospath::name(path);
}

Swap& SwapBuilder::swapOf(const Package& package) {
    return named(staged_.exchange.swaps, commonName(package));
}

PackageVersions& SwapBuilder::versionsOf(const Package& package) {
    return named(staged_.plan.packages, commonName(package));
}

void SwapBuilder::leave(const Package& package) {
    if (leftRecords_.contains(package.metadata))
        return;
    leftRecords_.append(package.metadata);
    versionsOf(package).before = versionOf(package);

    const Environment& environment = subject_.index.environment();
    QStringList files = tree::filesAt(localPaths_.of(package.metadata));
    for (const QString& path : listedFilesOf(subject_.index, package)) {
        // A list of files can name any path at all.
        if (ospath::isInside(path, environment.prefix()) || ospath::isInside(path, environment.userBase) ||
            ospath::isInside(path, siteOf(environment, package)))
            files.append(localPaths_.of(path));
    }
    files.removeIf([](const QString& file) { return !tree::isFile(file); });
    swapOf(package).leaving += files;
}

void SwapBuilder::arrive(const Package& package, const std::vector<tree::Transfer>& files) {
    versionsOf(package).after = versionOf(package);
    Swap& swap = swapOf(package);
    for (const tree::Transfer& file : files) {
        const QString path = localPaths_.of(file.to);
        // A manager writes its own copy, which can be stamped only afterwards.
        if (staged_.install)
            swap.arriving.push_back({path});
        else
            swap.arriving.push_back(Stamp::of(file.from, path));
        if (!file.from.isEmpty())
            staged_.sources.push_back({file.from, path});
    }
}

QSet<QString> SwapBuilder::filesOfOthers() const {
    QSet<QString> leavingNames;
    for (const QString& file : staged_.exchange.leaving())
        leavingNames.insert(tree::keyOf(file.section(u'/', -1)));
    const QSet<QString> leaving = tree::keysOf(staged_.exchange.leaving());
    QSet<QString> files;
    for (const Package& package : subject_.index.environment().packages) {
        // One of conda's packages may hold pip's kind of record under another name.
        if (leftRecords_.contains(package.metadata) ||
            leaving.contains(tree::keyOf(localPaths_.of(recordFileOf(package)))))
            continue;
        for (const QString& path : subject_.index.manifestOf(package).paths()) {
            if (leavingNames.contains(tree::keyOf(ospath::name(path))))
                files.insert(tree::keyOf(localPaths_.of(path)));
        }
    }
    return files;
}

void SwapBuilder::fixFolders() {
    const Environment& environment = subject_.index.environment();
    QStringList& fixed = staged_.exchange.fixed;
    for (const QString& site :
         ospath::unique({subject_.site, environment.sitePackages, environment.userSite})) {
        if (subject_.desk.workshop().canReach(site))
            fixed.append(tree::deepestExisting(tree::folderOf(localPaths_.of(ospath::child(site, "_")))));
    }
    QSet<QString> seen;
    for (const QString& file : staged_.exchange.arriving()) {
        for (QString folder = tree::folderOf(file); folder.contains(u'/') && !seen.contains(folder);
             folder = tree::folderOf(folder)) {
            seen.insert(folder);
            if (tree::exists(folder) && holdsFiles(folder))
                break;
            if (tree::exists(folder))
                fixed.append(folder);
        }
    }
    fixed.removeDuplicates();
}

void SwapBuilder::finish() {
    Exchange& exchange = staged_.exchange;
    QSet<QString> staying;
    // conda removes a shared file all the same, so there it must be kept.
    if (!staged_.install)
        staying = filesOfOthers();
    staying -= tree::keysOf(exchange.arriving());
    QSet<QString> taken;
    const auto isSpoken = [&](const QString& file) {
        const qsizetype before = taken.size();
        taken.insert(tree::keyOf(file));
        return taken.size() == before || staying.contains(tree::keyOf(file));
    };
    for (Swap& swap : exchange.swaps)
        swap.leaving.removeIf(isSpoken);
    for (Swap& swap : exchange.swaps) {
        for (const Stamp& stamp : swap.arriving) {
            if (tree::isFile(stamp.path) && !isSpoken(stamp.path))
                swap.leaving.append(stamp.path);
        }
    }
    addBytecode(exchange);
    fixFolders();

    QStringList sources;
    std::ranges::transform(staged_.sources, std::back_inserter(sources), &tree::Transfer::from);
    staged_.plan.newBytes = tree::sizeOf(sources);
    staged_.plan.keptBytes = tree::sizeOf(exchange.leaving());
    std::ranges::sort(staged_.plan.packages, {}, &PackageVersions::name);
}

void addBytecode(Exchange& exchange) {
    QSet<QString> taken = tree::keysOf(exchange.leaving());
    for (Swap& swap : exchange.swaps) {
        swap.leaving.removeIf([](const QString& file) { return !tree::isFile(file); });
        for (const QString& file : tree::bytecodeOf(swap.leaving + swap.arrivingPaths())) {
            if (!taken.contains(tree::keyOf(file)))
                swap.leaving.append(file);
            taken.insert(tree::keyOf(file));
        }
    }
}

Step watching(const Workshop& workshop, const QString& file) {
    const std::optional<QByteArray> bytes = workshop.read(file);
    return {.kind = Step::Kind::Write, .target = file, .before = bytes, .after = bytes, .isWatched = true};
}

} // namespace envscope
