#include "core/inventory/file_index.h"

#include "core/base/ospath.h"

#include <algorithm>

namespace envscope {
namespace {

/// Equal for names that differ only in letter case.
quint32 hashOfName(QStringView name) {
    quint32 hash = 0;
    for (const QChar character : name) {
        if (character.unicode() < 0x80)
            hash = hash * 31 + (character.unicode() | 0x20U);
    }
    return hash;
}

} // namespace

FileIndex::FileIndex(const std::vector<const Manifest*>& manifests) {
    for (const Manifest* manifest : manifests) {
        for (const Manifest::Row& row : manifest->rows()) {
            const QStringView folder = Manifest::Row{row.folder()}.name();
            entries_.push_back(
                {hashOfName(row.name()), folder.endsWith(u'.') ? 0 : hashOfName(folder), manifest, &row});
        }
    }
    std::ranges::stable_sort(entries_, {}, &Entry::nameHash);
}

std::vector<RecordedFile> FileIndex::named(QStringView name, QStringView folderName) const {
    const quint32 folderHash = hashOfName(folderName);
    std::vector<RecordedFile> files;
    for (const Entry& entry : std::ranges::equal_range(entries_, hashOfName(name), {}, &Entry::nameHash)) {
        const bool isElsewhere = folderHash != 0 && entry.folderHash != 0 && entry.folderHash != folderHash;
        if (!isElsewhere && ospath::same(entry.row->name(), name))
            files.push_back(entry.manifest->fileOf(*entry.row));
    }
    return files;
}

} // namespace envscope
