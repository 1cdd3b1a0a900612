#pragma once

#include "core/model/preview.h"

namespace envscope {

/// An error that no plan cures.
struct Impasse {
    Finding finding;
    /// The requirements that cannot all be met.
    Messages conflicts;
    /// Each cure that was tried, and why it does not do.
    Messages attempts;
    Messages choices;
};

/// One plan for all of an environment's errors.
struct RepairPreview {
    /// The steps and variables of all the cures but those of packages. It has no finding and no fix.
    Plan whole;
    /// Each finding with the fix that cures it.
    std::vector<Plan> cures;
    std::optional<PackagePlan> packagePlan;
    Messages gains;
    /// Imports that fail now, and whose replay would then be unknown.
    QStringList unchecked;
    std::vector<Impasse> impasses;
    std::vector<RunningPython> holders;
    int rehearsals = 0;
};

struct RepairOutcome {
    Entry entry;
    /// From a new scan.
    std::vector<Finding> errors;
    std::vector<RunningPython> holders;
};

} // namespace envscope
