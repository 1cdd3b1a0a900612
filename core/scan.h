#pragma once

#include "core/scan_result.h"

namespace envscope {

struct ScanRequest {
    /// Limits the scan to these environments, by Windows path or by host path.
    QStringList environments;
    /// Imported in this order in one process. If empty, each installed framework is judged.
    QStringList modules;
    WalkLimits walk;
};

/// Throws InputError for a request that names no environment or no module. Everything else that goes wrong
/// becomes a notice. Once `cancelled` is set it soon returns what it has.
Scan runScan(const Machine& machine, const ScanRequest& request, const std::atomic_bool& cancelled = false);

} // namespace envscope
