#pragma once

#include "core/machine/machine.h"
#include "core/model/scan.h"

namespace envscope {

/// The Windows path of a local file, giving its folder a drive if it lies outside a machine folder.
QString makeReachable(Machine& machine, const QString& localPath);

/// Replays the load of one DLL, module or program, given by local path, as a report with one import and no
/// findings. A file inside an environment loads in that environment's Python. Throws InputError.
EnvironmentReport traceFile(Machine& machine, const QString& localPath);

} // namespace envscope
