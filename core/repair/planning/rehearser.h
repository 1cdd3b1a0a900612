#pragma once

#include "core/repair/preview.h"

#include <future>

namespace envscope {

/// Some cures together, and the machine as they would leave it.
struct Take {
    std::vector<Plan> cures;
    /// Their steps and variables, less those of packages.
    Plan whole;
    PackageChange change;
    std::shared_ptr<const StagedChange> staged;
    /// Why they cannot be made; `after` is then null.
    Message obstacle;
    /// The pins that they would break.
    std::vector<Need> brokenPins;
    std::shared_ptr<const Standing> after;
    std::vector<Shift> harm;

    const EnvironmentStanding& home() const { return after->environments.at(whole.environment.path); }
    /// Empty if it does not change that package.
    QString versionOf(const QString& package) const;
};

/// Rehearses one plan after another for an environment. It judges the machine as it is only once, while the
/// first downloads run, and keeps those for the plans that follow.
class Rehearser {
public:
    /// `request` names the environment. Throws InputError.
    Rehearser(const Workshop& workshop, ScanRequest request, const Progress& progress);

    const Workshop& workshop() const { return workshop_; }
    const Environment& environment() const { return environment_; }
    int count() const { return count_; }
    /// Every plan must then keep these.
    void keepPins(std::vector<Need> pins) { pins_ = std::move(pins); }
    const std::vector<Need>& pins() const { return pins_; }
    /// Empty unless a manager could not reach its index.
    const Message& networkFault() const { return networkFault_; }

    const Standing& before();
    /// The machine as it is.
    Take start();
    /// Adds cures, each of which needs only its finding and fix. Throws InputError if it is cancelled.
    Take play(const Take& from, const std::vector<Plan>& cures);
    /// One change on its own. Throws what its staging throws.
    Take play(const PackageChange& change);

private:
    void add(const Plan& cure, Take& take) const;
    void stage(Take& take);
    void judge(Take& take);

    const Workshop& workshop_;
    const Progress& progress_;
    Environment environment_;
    std::vector<Need> pins_;
    StagingSeries series_;
    Message networkFault_;
    int count_ = 0;
    Standing before_;
    std::future<Standing> survey_;
};

} // namespace envscope
