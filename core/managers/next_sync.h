#pragma once

#include "core/managers/locked_project.h"
#include "core/model/package_plan.h"

namespace envscope {

/// Asks uv or Poetry, and changes nothing. Throws ManagerError.
std::vector<SyncChange> askNextSync(const Desk& desk, const LockedProject& project);

} // namespace envscope
