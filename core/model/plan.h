#pragma once

#include "core/model/environment.h"
#include "core/model/finding.h"
#include "core/model/step.h"

namespace envscope {

/// A fix, worked out into steps for the machine as it is now.
struct Plan {
    Finding finding;
    Fix fix;
    /// Its path is empty for a finding of the whole machine.
    Environment environment;
    /// Empty if only the user can do it. Those of a package fix are for doing it by hand.
    std::vector<Step> steps;
    /// Why EnvScope cannot take those steps itself; empty if it can.
    Message obstacle;
    /// What a new process would then have. An empty value is unset.
    QMap<QString, QString> variables;

    /// Null unless it is a package fix.
    const PackageChange* change() const { return fix.actionAs<PackageChange>(); }
    bool runsPrograms() const;
    bool needsAdministrator() const;
};

} // namespace envscope
