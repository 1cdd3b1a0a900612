#pragma once

#include "core/inventory/package_index.h"
#include "core/managers/locked_project.h"
#include "core/model/package_plan.h"
#include "core/repair/journal.h"
#include "core/repair/packages/exchange.h"
#include "core/repair/packages/staging.h"

namespace envscope {

/// A package change with every download on the disk, and nothing changed yet.
struct StagedChange {
    std::shared_ptr<const Staging> staging;
    /// Removes its unpacked wheels with the last copy. Other changes may go on using the downloads.
    std::shared_ptr<void> unpacked;
    QString environment;
    PackagePlan plan;
    Exchange exchange;
    /// Where each arriving file lies now.
    std::vector<tree::Transfer> sources;
    /// conda and pixi must link their packages themselves. Wheels are renamed into place.
    std::optional<Command> install;
    /// Those of `sources` that are wheels' files.
    std::vector<tree::Transfer> renamed;
    /// The records of what was installed when it was staged.
    QStringList records;
};

class NothingToChange : public InputError {
public:
    NothingToChange() : InputError(Message::tr("The package manager finds nothing to change.")) {}
};

/// For one of several changes that are staged to find a plan.
struct StagingSeries {
    /// It keeps the downloads from one to the next.
    std::shared_ptr<const Staging> staging;
    /// What the managers need to run in spite of the faults that the plan's other steps cure.
    QMap<QString, QString> variables;
};

/// Has the environment's managers resolve and download a change. Throws InputError, in words for the user, if
/// there is no way to make it.
StagedChange stageChange(const Workshop& workshop, const PackageChange& change, const Progress& progress);
StagedChange stageChange(const Workshop& workshop, const PackageChange& change, const Progress& progress,
                         StagingSeries& series);

/// Each with the time when it was written.
QStringList recordsOf(const Workshop& workshop, const Environment& environment);

/// One environment while a change to it is staged.
struct StagingCase {
    const Machine& machine;
    const PackageIndex& index;
    const PackageChange& change;
    const std::optional<LockedProject>& project;
    const StagingDesk& desk;
    /// Where wheels go.
    QString site;
    /// The folder of the desk in which they are unpacked.
    QString prefixName;
};

class SwapBuilder;

void stageWheels(const StagingCase& subject, StagedChange& staged, SwapBuilder& swaps);
void stageWithConda(const StagingCase& subject, StagedChange& staged, SwapBuilder& swaps);
void stageWithPixi(const StagingCase& subject, StagedChange& staged, SwapBuilder& swaps);

} // namespace envscope
