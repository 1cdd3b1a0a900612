#include "core/repair/packages/file_tree.h"

#include <QFileInfo>

#include <algorithm>

namespace envscope::tree {
namespace {

constexpr QStringView cacheFolder = u"__pycache__";

QString nameOf(const QString& path) {
    return path.mid(path.lastIndexOf(u'/') + 1);
}

bool isRealFolder(const DirEntry& entry) {
    return entry.isFolder && !entry.isLink;
}

class Gatherer {
public:
    Gatherer(const std::vector<Transfer>& files, const QStringList& fixed) : fixed_(keysOf(fixed)) {
        for (const Transfer& file : files)
            moving_.insert(keyOf(file.from));
    }

    Transfer widest(Transfer item) {
        for (;;) {
            const Transfer above{folderOf(item.from), folderOf(item.to)};
            if (!goesWhole(above))
                return item;
            item = above;
        }
    }

private:
    bool goesWhole(const Transfer& folder) {
        const QString key = keyOf(folder.from);
        if (!whole_.contains(key))
            whole_.insert(key, folder.from.contains(u'/') &&
                                   keyOf(nameOf(folder.from)) == keyOf(nameOf(folder.to)) &&
                                   !exists(folder.to) && holdsNothingElse(folder.from));
        return whole_.value(key);
    }

    bool holdsNothingElse(const QString& folder) {
        const QString key = keyOf(folder);
        if (const auto known = pure_.constFind(key); known != pure_.cend())
            return *known;
        const bool isPure = !fixed_.contains(key) && isAllMoving(folder);
        pure_.insert(key, isPure);
        return isPure;
    }

    bool isAllMoving(const QString& folder) {
        const IoResult<Listing> listing = localFileSystem().list(folder);
        if (!listing.value)
            return !exists(folder);
        const auto isMoving = [&](const DirEntry& entry) {
            const QString path = folder + u'/' + entry.name;
            if (isRealFolder(entry))
                return holdsNothingElse(path);
            return moving_.contains(keyOf(path));
        };
        return !isFile(folder) && std::ranges::all_of(listing.value->entries, isMoving);
    }

    QSet<QString> fixed_;
    QSet<QString> moving_;
    QHash<QString, bool> whole_;
    QHash<QString, bool> pure_;
};

void moveAcrossDrives(const Toolbox& toolbox, const Transfer& item) {
    for (const QString& file : filesAt(item.from)) {
        const QString copy = item.to + file.mid(item.from.size());
        toolbox.makeFolder(folderOf(copy));
        toolbox.copy(file, copy);
    }
    toolbox.remove(item.from);
}

} // namespace

QString keyOf(const QString& path) {
    return localFileSystem().ignoresCase() ? path.toUpper() : path;
}

QSet<QString> keysOf(const QStringList& paths) {
    QSet<QString> keys;
    for (const QString& path : paths)
        keys.insert(keyOf(path));
    return keys;
}

QString folderOf(const QString& path) {
    return path.left(std::max<qsizetype>(0, path.lastIndexOf(u'/')));
}

bool isBelow(const QString& path, const QString& folder) {
    return keyOf(path).startsWith(keyOf(folder) + u'/');
}

QString mirrored(const QString& folder, const QString& path) {
    if (path.startsWith(u'/'))
        return folder + path;
    // A drive's letter becomes a folder, without its colon.
    return folder + u'/' + QString(path).remove(1, 1);
}

bool exists(const QString& path) {
    const QFileInfo info(path);
    return info.exists() || info.isSymbolicLink();
}

QString deepestExisting(QString folder) {
    while (folder.contains(u'/') && !exists(folder))
        folder = folderOf(folder);
    return folder;
}

bool isFile(const QString& path) {
    const QFileInfo info(path);
    return info.isSymbolicLink() || info.isJunction() || (info.exists() && !info.isDir());
}

std::vector<DirEntry> entriesOf(const QString& folder) {
    return localFileSystem().list(folder).value.value_or(Listing()).entries;
}

QStringList filesBelow(const QString& folder) {
    QStringList files;
    for (const DirEntry& entry : entriesOf(folder)) {
        const QString path = folder + u'/' + entry.name;
        if (isRealFolder(entry))
            files += filesBelow(path);
        else
            files.append(path);
    }
    return files;
}

QStringList filesAt(const QString& path) {
    if (isFile(path))
        return {path};
    return filesBelow(path);
}

qint64 sizeOf(const QStringList& files) {
    qint64 bytes = 0;
    for (const QString& file : files) {
        if (const QFileInfo info(file); !info.isSymbolicLink())
            bytes += info.size();
    }
    return bytes;
}

bool isBytecode(const QString& file) {
    return file.endsWith(u".pyc") && nameOf(folderOf(file)) == cacheFolder;
}

QStringList bytecodeOf(const QStringList& files) {
    const QSet<QString> sources = keysOf(files);
    QSet<QString> folders;
    for (const QString& file : files) {
        if (file.endsWith(u".py"))
            folders.insert(folderOf(file));
    }
    QStringList compiled;
    for (const QString& folder : std::as_const(folders)) {
        const QString cache = folder + u'/' + cacheFolder.toString();
        for (const DirEntry& entry : entriesOf(cache)) {
            const QString source = folder + u'/' + entry.name.section(u'.', 0, 0) + ".py";
            if (entry.name.endsWith(u".pyc") && (sources.contains(keyOf(source)) || !exists(source)))
                compiled.append(cache + u'/' + entry.name);
        }
    }
    compiled.sort();
    return compiled;
}

std::vector<Transfer> gathered(const std::vector<Transfer>& files, const QStringList& fixed) {
    Gatherer gatherer(files, fixed);
    std::vector<Transfer> widest;
    QSet<QString> sources;
    for (const Transfer& file : files) {
        const Transfer item = gatherer.widest(file);
        if (!sources.contains(keyOf(item.from)) && exists(item.from)) {
            sources.insert(keyOf(item.from));
            widest.push_back(item);
        }
    }
    return widest;
}

void move(const Toolbox& toolbox, const std::vector<Transfer>& files, const QStringList& fixed) {
    for (const Transfer& item : gathered(files, fixed)) {
        toolbox.makeFolder(folderOf(item.to));
        if (!toolbox.rename(item.from, item.to))
            moveAcrossDrives(toolbox, item);
    }
}

} // namespace envscope::tree
