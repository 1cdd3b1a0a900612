#pragma once

#include "core/scan_result.h"

namespace envscope {

class Case;

/// Those that the module's package requires, in the releases that it names.
std::optional<Fix> installAbsentNvidiaWheels(const Case& subject, const QString& module);

/// The cause that a finding about those shares with the want of any other requirement of that package.
QString causeOfNeedsOf(const Case& subject, const QString& module);

/// The part of `package-missing` that needs every environment: it says which others have a module, and notes
/// an editor or notebook that runs one with no framework.
void pointToOtherEnvironments(const Disk& disk, const std::vector<Environment>& listed,
                              std::vector<EnvironmentReport>& reports);

} // namespace envscope
