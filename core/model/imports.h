#pragma once

#include "core/model/scan.h"

/// Questions about a report's imports, of which a full scan has hundreds.
namespace envscope {

/// It is a framework's own import, and not that of a module which merely uses one.
bool isFramework(const ImportResult& import);
/// It is a framework or was asked for, and so is shown even if it loads.
bool isProminent(const EnvironmentReport& report, const ImportResult& import);
bool hasProminentImport(const EnvironmentReport& report);
/// It fails, and not by design.
bool isFailure(const ImportResult& import);
/// It is a failure, or could not be checked.
bool isProblem(const ImportResult& import);

/// The finding names this import, or something that it loads.
bool concerns(const Finding& finding, const ImportResult& import);
/// The report without the imports that are not prominent, and without the findings of those alone.
EnvironmentReport prominentPartOf(const EnvironmentReport& report);

struct ImportTally {
    int loading = 0;
    int failing = 0;
    int failingByDesign = 0;
    int unknown = 0;

    int total() const { return loading + failing + failingByDesign + unknown; }
};

ImportTally tallyOf(const EnvironmentReport& report);
/// Python's start, a prominent import, or over a quarter of all imports could not be checked.
bool isLargelyUnknown(const EnvironmentReport& report);

} // namespace envscope
