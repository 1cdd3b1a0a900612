#pragma once

#include "core/model/finding.h"
#include "core/model/journal_entry.h"

namespace envscope {

/// What a `pip install` would do to an environment.
struct InstallTrial {
    struct Failure {
        /// It may be another one, which shares the packages.
        QString environment;
        QString module;
        QString exception;
    };
    struct LostBuild {
        QString module;
        /// Such as "CUDA".
        QString kind;
    };

    QString environment;
    std::vector<PackageVersions> packages;
    std::vector<Failure> stopped;
    std::vector<LostBuild> lostBuilds;
    QStringList started;
    /// New modules that would be installed and fail.
    std::vector<Failure> stillborn;
    /// Imports that load now, and whose replay would then be unknown.
    QStringList unchecked;
    /// The errors that it would bring upon what works.
    std::vector<Finding> causes;
    /// Declared requirements that would no longer be met.
    Messages conflicts;
    /// Installs the same and breaks nothing. Empty if there is no need, or no way.
    Commands safeCommands;
    std::vector<PackageVersions> safePackages;

    bool breaksSomething() const { return !stopped.empty() || !lostBuilds.empty() || !causes.empty(); }
};

} // namespace envscope
