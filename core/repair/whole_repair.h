#pragma once

#include "core/model/repair_preview.h"
#include "core/repair/planning/planner.h"

namespace envscope {

/// A plan for all of an environment's errors, with what it takes to apply it and to check it afterwards.
struct PreparedRepair {
    RepairPreview preview;
    Take take;
    std::shared_ptr<const Standing> before;
};

bool isError(const Finding& finding);

/// For the one environment that `request` names. It runs that environment's managers, which download, and
/// changes nothing. Throws InputError if it is cancelled, or if it found no cure for want of the network.
PreparedRepair prepareRepair(const Workshop& workshop, const ScanRequest& request, const Progress& progress,
                             const Brief& brief = {isError});

/// For a plan that was found in another way. `start` is the rehearser's, from before any rehearsal.
PreparedRepair repairOf(Rehearser& rehearser, const Planner& planner, const Take& start, const Take& take);

/// As one entry of the journal. Throws as `applyFix` does.
RepairOutcome applyRepair(const Workshop& workshop, const PreparedRepair& repair,
                          const Progress& progress = {});

} // namespace envscope
