#pragma once

#include "core/machine/machine.h"

namespace envscope {

/// Gives a function of the loaded library by name, or null. The library stays loaded while this lives.
using NvmlFunctions = std::function<void (*(const char*))()>;

/// Asks the NVML at `path`, which `load` loads, on a thread of its own. One that fails or hangs becomes a
/// notice.
NvmlAnswer askNvmlIn(const QString& path, Notices& notices, const std::function<NvmlFunctions()>& load);

} // namespace envscope
