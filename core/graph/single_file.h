#pragma once

#include "core/scan_result.h"

namespace envscope {

/// The Windows path of a host file, giving its folder a drive if it lies outside a machine folder.
QString makeReachable(Machine& machine, const QString& hostPath);

/// Replays the load of one DLL, module or program, given by host path, as a report with one import and no
/// findings. A file inside an environment loads in that environment's Python. Throws InputError.
EnvironmentReport traceFile(Machine& machine, const QString& hostPath);

} // namespace envscope
