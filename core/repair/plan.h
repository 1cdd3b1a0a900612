#pragma once

#include "core/model/scan.h"
#include "core/repair/workshop.h"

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
    QString obstacle;
    /// What a new process would then have. An empty value is unset.
    QMap<QString, QString> variables;

    /// Null unless it is a package fix.
    const PackageChange* change() const { return fix.actionAs<PackageChange>(); }
    bool runsPrograms() const;
    bool needsAdministrator() const;
};

/// The full path of a program, or empty. Windows would look for a bare name in the current folder, which is
/// often Downloads.
QString findProgram(const Machine& machine, const QString& name);

/// Reads, and changes nothing. Throws InputError if no finding of the scan has that fix.
Plan makePlan(const Workshop& workshop, const Scan& scan, const QString& fixId);

} // namespace envscope
