#pragma once

#include "core/model/creation.h"
#include "core/repair/child_process.h"
#include "core/repair/workshop.h"

namespace envscope {

/// Makes the environment, cures what can be cured inside it, and imports its frameworks for real. Unless it
/// then works, nothing of it is left. Throws InputError if a manager fails or it is cancelled.
CreationOutcome createEnvironment(const Workshop& workshop, const CreationPlan& plan,
                                  const Progress& progress = {});

} // namespace envscope
