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

quint64 keyOf(quint32 nameHash, quint32 folderHash) {
    return quint64{nameHash} << 32U | folderHash;
}

} // namespace

FileIndex::FileIndex(const std::vector<const Manifest*>& manifests) : manifests_(manifests) {
    for (quint32 list = 0; list < manifests.size(); ++list) {
        const std::vector<Manifest::Row>& rows = manifests[list]->rows();
        for (quint32 row = 0; row < rows.size(); ++row) {
            const QStringView folder = Manifest::Row{rows[row].folder()}.name();
            entries_.push_back(
                {keyOf(hashOfName(rows[row].name()), folder.endsWith(u'.') ? 0 : hashOfName(folder)),
                 {list, row}});
        }
    }
    entries_.shrink_to_fit();
    std::ranges::sort(entries_, {}, &Entry::key);
}

QVarLengthArray<FileIndex::Place, 16> FileIndex::placesLike(QStringView name, QStringView folderName) const {
    QVarLengthArray<Place, 16> places;
    const auto addAllIn = [&, nameHash = hashOfName(name)](quint32 firstFolder, quint32 lastFolder) {
        for (auto entry = std::ranges::lower_bound(entries_, keyOf(nameHash, firstFolder), {}, &Entry::key);
             entry != entries_.end() && entry->key <= keyOf(nameHash, lastFolder); ++entry)
            places.push_back(entry->place);
    };
    const quint32 folderHash = hashOfName(folderName);
    addAllIn(0, folderHash == 0 ? ~quint32{0} : 0);
    if (folderHash != 0)
        addAllIn(folderHash, folderHash);
    return places;
}

bool FileIndex::allowsSize(const QString& path, qint64 size) const {
    const Manifest::Row sought{path};
    return std::ranges::any_of(
        placesLike(sought.name(), Manifest::Row{sought.folder()}.name()), [&](Place place) {
            const Manifest& manifest = *manifests_[place.first];
            const Manifest::Row& row = manifest.rows()[place.second];
            const qint64 recorded = row.recordedSize();
            return (recorded < 0 || recorded == size) && ospath::same(manifest.pathOf(row), path);
        });
}

std::vector<RecordedFile> FileIndex::named(QStringView name, QStringView folderName) const {
    QVarLengthArray<Place, 16> places = placesLike(name, folderName);
    std::ranges::sort(places);
    std::vector<RecordedFile> files;
    for (const auto& [list, number] : places) {
        if (const Manifest::Row& row = manifests_[list]->rows()[number]; ospath::same(row.name(), name))
            files.push_back(manifests_[list]->fileOf(row));
    }
    return files;
}

} // namespace envscope
