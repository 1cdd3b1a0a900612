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
    Conditions(const Surroundings& surroundings, PackageIndex& index, Outlines& outlines,
               EnvironmentReport& report, Rulings& rulings)
        : surroundings_(surroundings), index_(index), outlines_(outlines), report_(report),
          rulings_(rulings) {}

    /// `lists` are the modules of each process, all of which the report has.
    void tryStart(const Start& start, const std::vector<QStringList>& lists);
    /// For frameworks that each have a process to themselves in the report, which `usual` has made.
    void tryImportOrders(Replayer& usual, const QStringList& frameworks);

private:
    Rulings rulingsOn(const Replay& replay) const;
    void tryAfter(Replayer& quick, const QStringList& earlier, const std::vector<ImportResult>& frameworks);
    void tryAfterTorch(Replayer& usual, const QString& module);
    bool hasError(const QString& module) const;

    const Surroundings& surroundings_;
    PackageIndex& index_;
    Outlines& outlines_;
    EnvironmentReport& report_;
    Rulings& rulings_;
};

} // namespace envscope
