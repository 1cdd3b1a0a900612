#pragma once

#include "core/model/package_change.h"
#include "core/repair/journal.h"

namespace envscope {

/// Throws InputError if a package that the fix changed has been given a third version since.
void checkVersionsStand(const Workshop& workshop, const Entry& entry);

/// For a fix that kept no files: what still has to be installed and removed to bring back the earlier
/// versions, conda's before pip's. Nothing once they are back.
std::optional<PackageChange> changeToUndo(const Workshop& workshop, const Entry& entry);

} // namespace envscope
