#pragma once

#include "core/binary/binaries.h"
#include "core/inventory/venv_config.h"
#include "core/machine/machine.h"
#include "core/model/environment.h"

namespace envscope {

/// Where a Python keeps its parts on one operating system.
struct PythonLayout {
    bool (*isEnvironment)(const Disk& disk, const QString& folder);
    /// Fills in the programs, the base, the version and the folders. `config` is a virtual environment's.
    void (*read)(const Machine& machine, const Binaries& binaries, const std::optional<VenvConfig>& config,
                 Environment& environment);
    /// The folders that a prefix's `site` module adds, in order.
    QStringList (*siteFolders)(const Disk& disk, const Environment& environment, const QString& prefix);
    /// Where PYTHONUSERBASE is not set.
    QString (*usualUserBase)(const Machine& machine);
    QString (*userSite)(const Environment& environment);
    /// The folder of the standard library, where `home` is the base or PYTHONHOME.
    QString (*libraryIn)(const Environment& environment, const QString& home);
    /// What follows PYTHONPATH on the module path before `site` runs, whether or not it exists.
    QStringList (*libraryPath)(const Machine& machine, const Environment& environment, const QString& home);
    /// Whether this Python would find another release's library in `home`.
    bool (*isForeignHome)(const Disk& disk, const Environment& environment, const QString& home);

    static const PythonLayout& of(Os os);
};

} // namespace envscope
