#pragma once

#include "core/rules/case.h"
#include "core/scan_result.h"

namespace envscope {

/// Replays an environment's imports under other circumstances. A failure that only some of them bring about
/// becomes a warning that names its condition.
class Conditions {
public:
    /// `report` holds the imports and findings of the usual start. All must outlive this.
    Conditions(const Surroundings& surroundings, PackageIndex& index, EnvironmentReport& report)
        : surroundings_(surroundings), index_(index), report_(report) {}

    /// `lists` are the modules of each process, as in the report.
    void tryStart(const Start& start, const std::vector<QStringList>& lists);
    /// For a report of frameworks that each have a process to themselves. `fresh` has imported nothing.
    void tryImportOrders(const Replayer& fresh);

private:
    std::vector<Finding> findingsOf(const Replay& replay) const;
    void tryAfter(const Replayer& fresh, const QStringList& earlier);
    void tryAfterTorch(const Replayer& fresh, const QString& module);
    bool hasError(const QString& module) const;

    const Surroundings& surroundings_;
    PackageIndex& index_;
    EnvironmentReport& report_;
};

} // namespace envscope
