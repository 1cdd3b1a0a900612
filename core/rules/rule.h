#pragma once

#include "core/model/answer.h"
#include "core/rules/case.h"
#include "core/rules/failure.h"

#include <variant>

namespace envscope {

class Neighbours;

/// Where a finding's fixes take the advice to use another environment that has its culprit, if one has.
enum class Offer { Never, First, Last };

/// What a rule returns. Nothing changes it afterwards.
struct Diagnosis {
    /// Its rule and the ids of its fixes come from the descriptor. For a fault or a failure, so do its
    /// modules and the evidence of the search or the import.
    Finding finding;
    /// Diagnoses with one cause, or one culprit, become one finding.
    QString cause;
    Offer otherEnvironment = Offer::Never;
    /// The causes and culprits of later inspections that its fix cures too.
    QStringList covers;
};

using Explanation = std::optional<Diagnosis>;
using Diagnoses = std::vector<Diagnosis>;

/// The folder that a rule is in, and its chapter in docs/rules.md.
enum class Family { Dll, Packages, Gpu, System };
enum class Systems { Both, Windows, Linux };

/// Each is defined in its rule's own file, and named in list.inc. A rule that works in two ways has two.
struct Rule {
    /// Claims a failed load, or passes.
    using Explain = Explanation (*)(const Case&, const Fault&);
    /// Claims an import that fails in Python's code, or passes.
    using Follow = Explanation (*)(const Case&, const Failure&);
    /// Looks in one environment for what failed no load.
    using Inspect = Diagnoses (*)(const Case&);
    /// Looks for what concerns no one environment.
    using Survey = Diagnoses (*)(const Machine&, const Inventory&);
    /// Looks at one environment again, once all are known.
    using Compare = Diagnoses (*)(const EnvironmentReport&, const Neighbours&);
    /// Looks at what an import did when it was really run.
    using Confirm = Diagnoses (*)(const EnvironmentReport&, const ImportResult&, const RealRun&);
    /// Takes one symptom of a pasted message for evidence, where the files hold none.
    using Read = Diagnoses (*)(const Case&, const Symptom&);

    /// Public: never change or reuse one.
    const char* id;
    Family family;
    Systems systems;
    std::variant<Explain, Follow, Inspect, Survey, Compare, Confirm, Read> function;
};

/// The cause of everything that installing Microsoft's redistributable cures.
inline constexpr const char* systemRuntimeCause = "system runtime";

} // namespace envscope
