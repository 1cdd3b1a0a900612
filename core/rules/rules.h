#pragma once

#include "core/rules/case.h"

namespace envscope {

/// The findings of one environment, errors first.
std::vector<Finding> applyRules(const Case& subject);

/// The findings of the machine as a whole.
std::vector<Finding> applyMachineRules(const Machine& machine, const Inventory& inventory);
/// Every rule's id, once.
QStringList ruleIds();

/// A finding, less what the list of rules and the fault supply: its rule, module, search evidence and ids.
struct Diagnosis {
    Finding finding;
    /// Diagnoses with one cause, or one culprit, become one finding.
    QString cause;
};

using Explanation = std::optional<Diagnosis>;
using Diagnoses = std::vector<Diagnosis>;

// An `explain` function claims a fault or passes. An `inspect` function looks for what failed no load,
// and a `survey` function for what concerns no one environment.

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
Explanation explainPackageShadowed(const Case& subject, const Fault& fault);
Explanation explainLinuxOnlyPackage(const Case& subject, const Fault& fault);
Explanation explainCpuLacksAvx(const Case& subject, const Fault& fault);
Explanation explainTheanoToolchain(const Case& subject, const Fault& fault);
Explanation explainWindowsOutdated(const Case& subject, const Fault& fault);
Explanation explainExtensionMismatch(const Case& subject, const Fault& fault);
Explanation explainCudnnMixed(const Case& subject, const Fault& fault);
Explanation explainPackageOverlap(const Case& subject, const Fault& fault);
Explanation explainCudaVersionMismatch(const Case& subject, const Fault& fault);

Diagnoses inspectEnvironmentBroken(const Case& subject);
Diagnoses inspectDamagedFiles(const Case& subject);
Diagnoses inspectDriverMissing(const Case& subject);
Diagnoses inspectDriverInWsl(const Case& subject);
Diagnoses inspectDriverMismatch(const Case& subject);
Diagnoses inspectLeftoverFiles(const Case& subject);
Diagnoses inspectMsvcRuntimeAge(const Case& subject);
Diagnoses inspectPackageShadowed(const Case& subject);
Diagnoses inspectPackageMissing(const Case& subject);
Diagnoses inspectAbsentNeeds(const Case& subject);
Diagnoses inspectVersionConflicts(const Case& subject);
Diagnoses inspectPackageOverlap(const Case& subject);
Diagnoses inspectPackageDefect(const Case& subject);
Diagnoses inspectLinuxOnlyPackage(const Case& subject);
Diagnoses inspectExtensionMismatch(const Case& subject);
Diagnoses inspectNumpyMismatch(const Case& subject);
Diagnoses inspectOpenmpDuplicate(const Case& subject);
Diagnoses inspectCpuOnlyBuild(const Case& subject);
Diagnoses inspectGpuHidden(const Case& subject);
Diagnoses inspectGpuUnsupported(const Case& subject);
Diagnoses inspectDriverOutdated(const Case& subject);
Diagnoses inspectCudnnMixed(const Case& subject);
Diagnoses inspectGpuMemoryHeld(const Case& subject);
Diagnoses inspectPathProblem(const Case& subject);
Diagnoses inspectCommitLimit(const Case& subject);
Diagnoses inspectAppControl(const Case& subject);
Diagnoses inspectLongPath(const Case& subject);
Diagnoses inspectSourceBuild(const Case& subject);
Diagnoses inspectCompilerMismatch(const Case& subject);
Diagnoses inspectTheanoToolchain(const Case& subject);

Diagnoses surveyPathProblem(const Machine& machine, const Inventory& inventory);
Diagnoses surveyCompilerMismatch(const Machine& machine, const Inventory& inventory);

/// The one rule that reads no file: a real run failed where none was predicted to.
inline constexpr const char* realFailureRule = "import-failed";
/// The cause of everything that installing Microsoft's redistributable cures.
inline constexpr const char* systemRuntimeCause = "system runtime";

} // namespace envscope
