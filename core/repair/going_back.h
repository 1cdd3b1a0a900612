#pragma once

#include "core/repair/whole_repair.h"

namespace envscope {

/// Notes where each package came from, which its name and release do not tell once it is replaced.
void recordOrigins(const Machine& machine, Environment& environment);

/// Rehearses giving the environment that `request` names the releases that it had in `good`. Packages that
/// came later stay, unless an error then remains and goes with them. What was editable is the user's own
/// work, and is left alone. Throws InputError.
PreparedRepair prepareGoingBack(const Workshop& workshop, const ScanRequest& request, const Environment& good,
                                const Progress& progress);

} // namespace envscope
