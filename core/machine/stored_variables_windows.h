#pragma once

#include "core/machine/machine.h"

namespace envscope {

/// Gives this process what has changed in Windows' stored variables since the last call, by hand, by an
/// installer or by a fix. The first call only takes note of them.
void followStoredVariables(const Machine& machine);

} // namespace envscope
