#pragma once

#include "core/model/plan.h"
#include "core/model/scan.h"
#include "core/repair/workshop.h"

namespace envscope {

/// The full path of a program, or empty. Windows would look for a bare name in the current folder, which is
/// often Downloads.
QString findProgram(const Machine& machine, const QString& name);

/// Reads, and changes nothing. Throws InputError if no finding of the scan has that fix.
Plan makePlan(const Workshop& workshop, const Scan& scan, const QString& fixId);
/// Adds the steps to a plan that has only its finding, fix and environment.
Plan makePlan(const Workshop& workshop, Plan plan);

} // namespace envscope
