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
    struct Entry {
        quint32 nameHash = 0;
        /// 0 if the row does not spell the name of its folder.
        quint32 folderHash = 0;
        const Manifest* manifest = nullptr;
        const Manifest::Row* row = nullptr;
    };

    std::vector<Entry> entries_;
};

} // namespace envscope
