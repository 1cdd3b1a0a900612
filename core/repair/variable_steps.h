#pragma once

#include "core/repair/plan.h"

namespace envscope {

/// For a fix that sets a variable or edits PATH. The stored text changes no more than it must: other entries
/// keep their spelling and their `%NAMES%`.
void addVariableSteps(const Workshop& workshop, const Variable& variable, Plan& plan);

} // namespace envscope
