#pragma once

#include "core/machine/machine.h"

namespace envscope {

/// Asks the nvml.dll in the system folder, and no other.
NvmlAnswer askSystemNvml(Notices& notices);

} // namespace envscope
