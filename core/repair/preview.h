#pragma once

#include "core/model/preview.h"
#include "core/repair/changed_machine.h"
#include "core/repair/packages/staged_change.h"
#include "core/repair/plan.h"
#include "core/repair/standing.h"

namespace envscope {

/// A fix's preview, with what it takes to apply the fix and to check it afterwards.
struct PreparedFix {
    Preview preview;
    /// The scan that shows the finding, limited to its environment. For a finding of the machine it is quick.
    ScanRequest request;
    /// For a package fix that has been rehearsed. Its downloads go when the last copy of this does.
    std::shared_ptr<const StagedChange> staged;
    /// What works now; null until it has been rehearsed.
    std::shared_ptr<const Standing> before;
    /// The finding's environment, if that scan judged it as a plain full scan does.
    std::shared_ptr<const EnvironmentReport> known;
    /// For the journal.
    QMap<QString, QStringList> ailing;
};

/// Scans afresh, and runs nothing. Throws InputError if no finding has that fix any more.
PreparedFix outlineFix(const Workshop& workshop, const ScanRequest& request, const QString& fixId,
                       const Progress& progress = {});
/// Lays the fix over the machine, and judges that. For a package fix, the environment's managers first
/// resolve and download. Nothing is changed. Throws InputError if it is cancelled.
PreparedFix rehearse(const Workshop& workshop, PreparedFix fix, const Progress& progress = {});
/// Both of those.
PreparedFix prepareFix(const Workshop& workshop, const ScanRequest& request, const QString& fixId,
                       const Progress& progress = {});

Layer layerOf(const StagedChange& staged);
Intent intentOf(const QString& environment, const PackageChange& change, const StagedChange* staged);
Messages harmOf(const PreparedFix& fix, const Standing& after);
/// `after` is how `machine` stands. It is scanned again only for a request that is not a plain full scan.
Effect effectOf(const PreparedFix& fix, const Machine& machine, const Standing& after,
                const Progress& progress);
std::vector<RunningPython> holdersOf(const Workshop& workshop, const Plan& plan);
bool isSameFinding(const Finding& one, const Finding& other);
void throwIfCancelled(const Progress& progress);

} // namespace envscope
