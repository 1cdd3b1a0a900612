#pragma once

#include "core/base/ospath.h"
#include "core/inventory/package_index.h"
#include "core/model/trace.h"

namespace envscope {

/// The torch that an environment's imports reached, and what its installer recorded of it.
struct InstalledTorch {
    /// Its folder is empty if no import reached torch.
    Build build;
    /// `torch\lib`, all of whose DLLs it loads.
    QString lib;
    /// Null if there is no record of one.
    const Package* package = nullptr;
    /// The versions of torch and of the installed packages that must be of one build with it, by name.
    QMap<QString, QString> family;
    /// Its DLLs and modules.
    std::vector<RecordedFile> files;
    /// Its list of files is whole, so that a file missing from it is not torch's.
    bool isFullyRecorded = false;

    static InstalledTorch read(const std::vector<const Build*>& builds, const PackageIndex& index);

    /// conda-forge keeps its DLLs outside its folder.
    bool holds(const QString& path) const;
    /// Where its DLL of that name is, or would be.
    QString placeOf(const QString& dll) const;
};

/// An upgrade in place can leave the record of an earlier release behind, and a build's own version shows
/// which record that is.
void disregardReplacedReleases(const std::vector<const Build*>& builds, PackageIndex& index);

} // namespace envscope
