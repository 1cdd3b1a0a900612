#pragma once

#include "core/model/repair_preview.h"
#include "core/repair/planning/planner.h"

namespace envscope {

/// Why an error is left in `take`, and what the user can do about it.
Impasse impasseOf(const Finding& error, const Take& take, const Planner& planner);

} // namespace envscope
