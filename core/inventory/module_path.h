#pragma once

#include "core/machine/machine.h"
#include "core/model/environment.h"

namespace envscope {

/// Replays how Python builds `sys.path` at start-up, and fills in the fields that follow from it.
void readModulePath(const Machine& machine, Environment& environment);

/// Python's user base, for every Python but the Store's.
QString userBaseOf(const Machine& machine);

} // namespace envscope
