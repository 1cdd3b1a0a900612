#pragma once

#include "core/inventory/environment.h"
#include "core/machine/disk.h"

namespace envscope {

/// Lists what pip and conda installed, mostly from file names. It needs the module path.
std::vector<Package> listPackages(const Disk& disk, const Environment& environment);

/// Leaves a notice for each of conda's records that is damaged.
void checkCondaRecords(const Disk& disk, const Environment& environment);

/// Whether a package is, by its name, the one that installs a top-level module.
bool installsModule(const Package& package, const QString& module);

} // namespace envscope
