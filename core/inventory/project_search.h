#pragma once

#include "core/machine/folder_walk.h"
#include "core/machine/machine.h"

namespace envscope {

/// Walks the profile and the fixed drives for environments that are listed nowhere.
WalkReport searchForEnvironments(const Machine& machine, const WalkLimits& limits,
                                 const std::atomic_bool& cancelled,
                                 const std::function<void(const QString&)>& found);

} // namespace envscope
