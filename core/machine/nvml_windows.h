#pragma once

#include "core/machine/machine.h"

namespace envscope {

/// Asks the nvml.dll in the system folder, and no other. One that fails or hangs becomes a notice.
std::optional<NvidiaDriver> askSystemNvml(Notices& notices);

} // namespace envscope
