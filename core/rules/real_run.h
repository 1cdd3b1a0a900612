#pragma once

#include "core/model/scan.h"

namespace envscope {

/// It is an error of that import, or of its whole environment.
bool isErrorOf(const Finding& finding, const ImportResult& import);

/// The findings that hold once one of a report's imports has really been run: an error that the run disproves
/// gives way to a note, and a failure that nothing foretold gets a finding.
std::vector<Finding> findingsAfter(const RealRun& real, const EnvironmentReport& report,
                                   const ImportResult& import);

} // namespace envscope
