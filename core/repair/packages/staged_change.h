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
    QString environment;
    PackagePlan plan;
    Exchange exchange;
    /// Where each arriving file lies now.
    std::vector<tree::Transfer> sources;
    /// conda and pixi must link their packages themselves. Wheels are renamed into place.
    std::optional<Command> install;
    /// The records of what was installed when it was staged.
    QStringList records;
};

/// Has the environment's managers resolve and download a change. Throws InputError, in words for the user, if
/// there is no way to make it.
StagedChange stageChange(const Workshop& workshop, const PackageChange& change, const Progress& progress);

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
};

void stageWheels(const StagingCase& subject, StagedChange& staged);
void stageWithConda(const StagingCase& subject, StagedChange& staged);
void stageWithPixi(const StagingCase& subject, StagedChange& staged);

} // namespace envscope
