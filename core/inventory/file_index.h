#pragma once

#include "core/inventory/manifest.h"

namespace envscope {

/// Finds recorded files by name among the lists of all packages, which must outlive it.
class FileIndex {
public:
    explicit FileIndex(const std::vector<const Manifest*>& manifests);

    /// In the order of the lists. With `folderName`, most of those in folders of other names are left out.
    std::vector<RecordedFile> named(QStringView name, QStringView folderName) const;

private:
    /// The number of a list, and of a row in it.
    using Place = std::pair<quint32, quint32>;
    struct Entry {
        /// Hashes of its name and of its folder's. The second is 0 if the row does not spell that.
        quint64 key = 0;
        Place place;
    };

    std::vector<const Manifest*> manifests_;
    std::vector<Entry> entries_;
};

} // namespace envscope
