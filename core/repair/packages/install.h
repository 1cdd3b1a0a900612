#pragma once

#include "core/repair/packages/staged_change.h"

namespace envscope {

/// Throws InputError if the environment or its project is no longer as it was when the change was staged.
void checkStillFits(const Workshop& workshop, const StagedChange& staged);

/// Makes a staged change, and keeps `entry`, which is already in the journal, true to the disk at every
/// moment. Throws InputError, and leaves the putting back to the caller.
void installStaged(const Workshop& workshop, const StagedChange& staged, Entry& entry,
                   const Progress& progress);

} // namespace envscope
