#pragma once

#include "core/model/journal_entry.h"

namespace envscope {

/// What a project's next sync would do to a package that is installed.
struct SyncChange {
    QString name;
    QString installed;
    /// Empty if it would be removed.
    QString locked;
};

/// What a package fix will do, as is known once its packages are resolved and downloaded.
struct PackagePlan {
    std::vector<PackageVersions> packages;
    /// Set if they go to the user site, since the environment's own is read-only.
    QString userSite;
    /// The project's files, conda's history, and the commands that rewrite them.
    std::vector<Step> steps;
    /// What the project's next sync would then do to other packages.
    std::vector<SyncChange> nextSync;
    qint64 downloadBytes = 0;
    qint64 newBytes = 0;
    qint64 keptBytes = 0;
};

} // namespace envscope
