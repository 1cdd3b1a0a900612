#pragma once

#include "core/model/build_advice.h"
#include "core/model/scan.h"

namespace envscope {

/// How a new environment is to be made.
struct CreationPlan {
    QString path;
    QVersionNumber python;
    /// The command that makes it, and then those that fill it.
    Commands commands;
    /// For a copy whose releases do not work together: the same packages, in releases of the manager's
    /// choice.
    Commands looserCommands;
    std::vector<AdvisedBuild> builds;
    /// What the user asked for, by normalised name.
    QStringList packages;
    /// The Jupyter kernel to register, and the command; empty for none.
    QString kernel;
    QStringList kernelCommand;
    Messages notes;
};

struct CreationOutcome {
    /// Of the last attempt. If it is broken, the environment has been removed again.
    EnvironmentReport report;
    bool isLooser = false;
    /// Why the kernel is not registered, though the environment works.
    Message kernelFailure;

    bool works() const { return !report.isBroken(); }
};

} // namespace envscope
