#pragma once

#include "core/rules/case.h"

namespace envscope {

/// The findings of one environment, errors first.
std::vector<Finding> applyRules(const Case& subject);

/// A finding, less what the list of rules and the fault supply: its rule, module, search evidence and ids.
struct Diagnosis {
    Finding finding;
    /// Diagnoses with one cause, or one culprit, become one finding.
    QString cause;
};

using Explanation = std::optional<Diagnosis>;
using Diagnoses = std::vector<Diagnosis>;

// An `explain` function claims a fault or passes. An `inspect` function looks for what failed no load.

Explanation explainEnvironmentBroken(const Case& subject, const Fault& fault);
Explanation explainLeftoverFile(const Case& subject, const Fault& fault);
Explanation explainPythonMismatch(const Case& subject, const Fault& fault);
Explanation explainWrongArchitecture(const Case& subject, const Fault& fault);
Explanation explainDamagedFile(const Case& subject, const Fault& fault);
Explanation explainMsvcRuntimeOutdated(const Case& subject, const Fault& fault);
Explanation explainMsvcRuntimeMissing(const Case& subject, const Fault& fault);
Explanation explainDriverMissing(const Case& subject, const Fault& fault);
Explanation explainDllShadowed(const Case& subject, const Fault& fault);
Explanation explainDllNotSearched(const Case& subject, const Fault& fault);
Explanation explainAlteredFile(const Case& subject, const Fault& fault);
Explanation explainDllMissing(const Case& subject, const Fault& fault);
Explanation explainSymbolMissing(const Case& subject, const Fault& fault);

Diagnoses inspectEnvironmentBroken(const Case& subject);
Diagnoses inspectDamagedFiles(const Case& subject);
Diagnoses inspectDriverMissing(const Case& subject);
Diagnoses inspectLeftoverFiles(const Case& subject);
Diagnoses inspectMsvcRuntimeAge(const Case& subject);

/// The cause of everything that installing Microsoft's redistributable cures.
inline constexpr const char* systemRuntimeCause = "system runtime";

} // namespace envscope
