#pragma once

#include "core/rules/case.h"

namespace envscope {

/// It names both sides.
Message titleOf(const Need& need);
/// All that one package lacks is one cause.
QString causeOf(const Need& need);
/// For an absent requirement, and every other that the same package lacks.
std::vector<Fix> installAbsent(const Case& subject, const Need& need);

/// Advice, if the user's list asks for what this environment's tools cannot install.
std::optional<Fix> freshEnvironmentFor(const Case& subject, const Need& need);
/// One sentence on who asks for it.
Message declarationOf(const Need& need);
/// The warning about an unmet requirement, with no fix yet. One of the user's own list is an error.
Finding warningOf(const Case& subject, const Need& need);
/// Those that a package lacks, or that any lacks if it is null.
std::vector<Need> absentNeeds(const Case& subject, const Package* package);
/// The package that installed a top-level module; null if there is none.
const Package* installerOf(const Case& subject, const QString& module);
/// Those that the module's package requires, in the releases that it names.
std::optional<Fix> installAbsentNvidiaWheels(const Case& subject, const QString& module);
/// The cause that a finding about those shares with the want of any other requirement of that package.
QString causeOfNeedsOf(const Case& subject, const QString& module);

} // namespace envscope
