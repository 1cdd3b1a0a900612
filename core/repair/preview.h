#pragma once

#include "core/repair/changed_machine.h"
#include "core/repair/packages/staged_change.h"
#include "core/repair/plan.h"
#include "core/repair/standing.h"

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
    /// The scan that shows the finding, limited to its environment.
    ScanRequest request;
    /// For a package fix that has been rehearsed. Its downloads go when the last copy of this does.
    std::shared_ptr<const StagedChange> staged;
    /// What works now; null until it has been rehearsed.
    std::shared_ptr<const Standing> before;
    /// From a replay on the changed machine; absent for an installer.
    std::optional<Effect> forecast;
    /// What would stop working and what would start, in any environment, as sentences.
    QStringList harm;
    QStringList gains;
    /// For the journal.
    QMap<QString, QStringList> ailing;
    /// The Pythons that run this environment, or hold a file that the fix changes.
    std::vector<RunningPython> holders;

    /// Why it will not be applied; empty if it can be.
    QString refusal() const;
    /// It is a package fix that `rehearse` has yet to download.
    bool awaitsDownload() const { return plan.change() != nullptr && plan.obstacle.isEmpty() && !staged; }
};

/// Scans afresh, and runs nothing. Throws InputError if no finding has that fix any more.
Preview outlineFix(const Workshop& workshop, const ScanRequest& request, const QString& fixId,
                   const Progress& progress = {});
/// Lays the fix over the machine, and judges that. For a package fix, the environment's managers first
/// resolve and download. Nothing is changed. Throws InputError if it is cancelled.
Preview rehearse(const Workshop& workshop, Preview preview, const Progress& progress = {});
/// Both of those.
Preview previewFix(const Workshop& workshop, const ScanRequest& request, const QString& fixId,
                   const Progress& progress = {});

Layer layerOf(const StagedChange& staged);
QStringList harmOf(const Preview& preview, const Standing& after);
Effect effectOn(const Plan& plan, const Scan& after);
std::vector<RunningPython> holdersOf(const Workshop& workshop, const Plan& plan);

} // namespace envscope
