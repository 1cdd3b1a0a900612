#pragma once

#include "core/rules/rule.h"

namespace envscope {

/// What is known of the failed load that a diagnosis explains.
struct FailedLoad {
    QString module;
    Evidence evidence;
    Loss loss = Loss::Nothing;
    bool isFirstGpuCall = false;
};

/// The imports that one cause breaks.
struct Breakage {
    /// The first is the one with the shortest traceback.
    QStringList modules;
    std::vector<CodeLine> traceback;
    QString exception;
    /// Each fails as its package means it to.
    bool isByDesign = false;
};

/// A diagnosis holds only for some ways of starting Python, or some orders of import.
struct Condition {
    /// Such as "if PyQt5 is imported first".
    Message phrase;
    /// One more fact; it may be empty.
    Message fact;
    /// The fix that keeps the condition from coming about.
    std::optional<Fix> wayRound;
};

/// A diagnosis as its rule gave it, beside what the scan has learnt of it since.
struct Ruling {
    const Rule* rule = nullptr;
    std::shared_ptr<const Diagnosis> diagnosis;
    std::optional<FailedLoad> load;
    /// The titles of later diagnoses with the same cause.
    Messages echoes;
    std::optional<Condition> condition;
    Breakage breakage;
    /// The diagnosis's own, or else the one that its fix or its culprit shows.
    QString package;

    const QString& culprit() const { return diagnosis->finding.culprit; }
    const QString& module() const;
    Severity severity() const;
};

using Rulings = std::vector<Ruling>;

/// The only maker of a scan's findings. `environment` is empty for the machine, and `neighbours` is null
/// while the scan is still looking for environments.
std::vector<Finding> findingsOf(const Rulings& rulings, const QString& environment,
                                const Neighbours* neighbours = nullptr);

} // namespace envscope
