#pragma once

#include "core/managers/locked_project.h"

namespace envscope {

/// What a project's next sync would do to a package that is installed.
struct SyncChange {
    QString name;
    QString installed;
    /// Empty if it would be removed.
    QString locked;
};

/// Asks uv or Poetry, and changes nothing. Throws ManagerError.
std::vector<SyncChange> askNextSync(const Desk& desk, const LockedProject& project);

} // namespace envscope
