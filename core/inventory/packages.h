#pragma once

#include "core/machine/disk.h"
#include "core/model/environment.h"

namespace envscope {

/// Lists what pip and conda installed, mostly from file names. It needs the module path.
std::vector<Package> listPackages(const Disk& disk, const Environment& environment);

/// Null if none has this name.
const Package* findPackage(const Environment& environment, const QString& name);
/// The package that is named after a top-level module, in `site` for choice; null if there is none.
const Package* findInstaller(const Environment& environment, const QString& module, const QString& site);
/// The folder that holds its modules.
QString siteOf(const Environment& environment, const Package& package);

/// From the name of its record; null if conda installed no Python there.
QVersionNumber condaPythonVersion(const Disk& disk, const QString& prefix);
/// Leaves a notice for each of conda's records that is damaged.
void checkCondaRecords(const Disk& disk, const Environment& environment);

/// Whether a package is, by its name, the one that installs a top-level module.
bool installsModule(const Package& package, const QString& module);
/// The top-level module that a package installs, as far as its name tells.
QString moduleNamedBy(const Package& package);

} // namespace envscope
