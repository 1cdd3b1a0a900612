#pragma once

#include "core/machine/machine.h"
#include "core/model/inventory.h"

namespace envscope {

/// Fills in the cards of every maker, and NVIDIA's driver. Where NVML does not answer, the system's own
/// record stands for it.
void findGraphics(const Machine& machine, Inventory& inventory);

} // namespace envscope
