#pragma once

#include "core/repair/whole_repair.h"

namespace envscope {

/// Rehearses giving the environment that `request` names the releases that it had in `good`. Packages that
/// came later stay, unless an error then remains and goes with them. Throws InputError.
PreparedRepair prepareGoingBack(const Workshop& workshop, const ScanRequest& request, const Environment& good,
                                const Progress& progress);

} // namespace envscope
