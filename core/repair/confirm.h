#pragma once

#include "core/machine/machine.h"
#include "core/model/scan.h"
#include "core/repair/child_process.h"

namespace envscope {

inline constexpr std::chrono::seconds importTimeLimit{120};
/// Of processes in one environment.
inline constexpr size_t maxRealRuns = 30;

/// The first import of each process that is worth running: the frameworks, what was asked for, and what fails
/// or is unknown.
std::vector<size_t> processesToConfirm(const EnvironmentReport& report);

/// Runs those processes for real, each in a child, with a small operation on
/// the GPU if there is a card. Outside a fix, only this runs an environment's code. Where the result differs
/// from the prediction, it replaces the verdict, and the findings are brought into line.
void confirmByImporting(const Machine& machine, const Inventory& inventory, EnvironmentReport& report,
                        const Progress& progress = {}, std::chrono::milliseconds timeLimit = importTimeLimit);

/// The part of that which needs no Python: `output` is what the child printed, and `status` how it ended.
void takeRealResult(const Disk& disk, EnvironmentReport& report, size_t firstImport,
                    const QStringList& output, std::optional<int> status);

} // namespace envscope
