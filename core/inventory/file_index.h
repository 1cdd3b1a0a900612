#pragma once

#include "core/inventory/manifest.h"

#include <QVarLengthArray>

namespace envscope {

/// Finds recorded files by name among the lists of all packages, which must outlive it.
class FileIndex {
public:
    explicit FileIndex(const std::vector<const Manifest*>& manifests);

    /// In the order of the lists. With `folderName`, most of those in folders of other names are left out.
    std::vector<RecordedFile> named(QStringView name, QStringView folderName) const;

    /// Whether some list gives this file that size, or none.
    bool allowsSize(const QString& path, qint64 size) const;

private:
    /// The number of a list, and of a row in it.
    using Place = std::pair<quint32, quint32>;
    struct Entry {
        /// Hashes of its name and of its folder's. The second is 0 if the row does not spell that.
        quint64 key = 0;
        Place place;
    };

    /// Some are of other files. They are in no order.
    QVarLengthArray<Place, 16> placesLike(QStringView name, QStringView folderName) const;

    std::vector<const Manifest*> manifests_;
    std::vector<Entry> entries_;
};

} // namespace envscope
