#pragma once

#include "core/model/install_trial.h"
#include "core/repair/child_process.h"
#include "core/repair/workshop.h"
#include "core/scan/scan.h"

namespace envscope {

/// Rehearses `pip install` with these arguments in the one environment that `request` names, and changes
/// nothing. Relative paths start from `folder`. Throws InputError if the manager fails or it is cancelled.
InstallTrial tryInstall(const Workshop& workshop, const ScanRequest& request, const QStringList& arguments,
                        const QString& folder, const Progress& progress = {});

} // namespace envscope
