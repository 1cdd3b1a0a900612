#pragma once

#include "core/report/document.h"

namespace envscope {

/// What someone who gives support needs of one environment, short enough for a first page: what fails, why,
/// the fix, and the versions that matter.
Document gistOf(const EnvironmentReport& report, const Inventory& inventory);

/// The command, the pasted error and the fixes that were tried, as far as there are any.
Document storyOf(const Story& story);

} // namespace envscope
