#pragma once

#include "core/model/scan.h"
#include "core/rules/ruling.h"

namespace envscope {

/// Replays an environment's imports under other circumstances. A failure that only some of them bring about
/// becomes a warning that names its condition.
class Conditions {
public:
    /// `report` holds the imports of the usual start, and `rulings` what the rules made of them. All must
    /// outlive this.
    Conditions(const Surroundings& surroundings, PackageIndex& index, EnvironmentReport& report,
               Rulings& rulings)
        : surroundings_(surroundings), index_(index), report_(report), rulings_(rulings) {}

    /// `lists` are the modules of each process, as in the report.
    void tryStart(const Start& start, const std::vector<QStringList>& lists);
    /// For a report of frameworks that each have a process to themselves. `fresh` has imported nothing.
    void tryImportOrders(const Replayer& fresh);

private:
    Rulings rulingsOn(const Replay& replay) const;
    void tryAfter(const Replayer& fresh, const QStringList& earlier);
    void tryAfterTorch(const Replayer& fresh, const QString& module);
    bool hasError(const QString& module) const;

    const Surroundings& surroundings_;
    PackageIndex& index_;
    EnvironmentReport& report_;
    Rulings& rulings_;
};

} // namespace envscope
