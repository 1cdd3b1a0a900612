#pragma once

#include "core/model/package_plan.h"
#include "core/model/plan.h"
#include "core/model/running_python.h"

namespace envscope {

/// What became of a finding, or would.
struct Effect {
    bool isCured = false;
    /// The gravest error or warning that then remains in that environment, or of the machine.
    std::optional<Finding> next;
};

/// All that the user should know before a fix is applied.
struct Preview {
    Plan plan;
    /// For a package fix that has been rehearsed.
    std::optional<PackagePlan> packagePlan;
    /// From a replay on the changed machine; absent for an installer.
    std::optional<Effect> forecast;
    /// What would stop working and what would start, in any environment.
    Messages harm;
    Messages gains;
    /// The Pythons that run this environment, or hold a file that the fix changes.
    std::vector<RunningPython> holders;

    /// Why it will not be applied; empty if it can be.
    Message refusal() const;
    /// It is a package fix that has yet to be downloaded and rehearsed.
    bool awaitsDownload() const {
        return plan.change() != nullptr && plan.obstacle.isEmpty() && !packagePlan;
    }
};

/// What came of applying a fix.
struct Outcome {
    Entry entry;
    /// From a new scan.
    Effect effect;
    /// Those that still run with the old files or variables.
    std::vector<RunningPython> holders;
    /// An installer finishes only when Windows next starts.
    bool needsRestart = false;
};

/// All that the user should know before a fix is undone.
struct UndoPreview {
    Entry entry;
    /// Why it cannot be put back; empty if it can.
    Message obstacle;
    /// What was installed after the fix and would stop working, as sentences.
    Messages harm;
    /// What would be as broken as it was before the fix.
    Messages relapses;
    /// The project's files that have been changed since, and so stay as they are.
    QStringList staying;

    /// Why it will not be undone; empty if it can be.
    Message refusal() const;
};

} // namespace envscope
