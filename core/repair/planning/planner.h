#pragma once

#include "core/repair/planning/rehearser.h"

namespace envscope {

inline constexpr int maxRehearsals = 40;

/// What a plan is to cure, and with what.
struct Brief {
    std::function<bool(const Finding&)> isTarget;
    /// Empty if any fix that can be rehearsed will do.
    std::function<bool(const Fix&)> allows;
};

/// A cure that was rehearsed, and does not do.
struct Setback {
    Finding finding;
    Fix fix;
    Message reason;
    std::vector<Need> conflicts;
    /// The packages that it would break.
    QStringList harmed;
};

/// Finds cures that work together. The rules say what may cure a finding, the manager picks the releases, and
/// a rehearsal of everything chosen so far decides.
class Planner {
public:
    Planner(Rehearser& rehearser, Brief brief) : rehearser_(rehearser), brief_(std::move(brief)) {}

    /// Adds cures for as many of the targets as it can, and never adds harm.
    Take solve(Take take);
    std::vector<Finding> targetsIn(const Take& take) const;
    std::vector<Setback> setbacksOf(const Finding& finding) const;
    bool isSpent() const { return rehearser_.count() >= maxRehearsals; }

private:
    struct Quest;

    std::vector<Fix> fixesFor(const Finding& finding, const Take& from) const;
    std::vector<Finding> newTargetsIn(const Take& take, const Take& from) const;
    std::optional<Take> cureAllAtOnce(const Take& from);
    std::optional<Take> cure(const Take& from, const Finding& finding, int depth);
    /// Rehearses one fix. Returns whether it cures the finding and does no harm.
    bool attempt(Quest& quest, const Fix& fix, Take& take);
    /// Goes on to what a cure has brought to light. Returns whether the quest may end with that.
    bool followUp(Quest& quest, Take& take);
    std::optional<Take> searchReleasesOf(Quest& quest, const Package& package);
    /// `endsFailure` is for an update to `tooNew` that ended the failure, and went too far in another way.
    std::optional<Take> searchBelow(Quest& quest, const Package& package, const QString& tooNew,
                                    bool endsFailure);

    Rehearser& rehearser_;
    Brief brief_;
    std::vector<Setback> setbacks_;
};

} // namespace envscope
