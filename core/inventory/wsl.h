#pragma once

#include "core/machine/machine.h"
#include "core/model/inventory.h"

namespace envscope {

/// From the registry alone: asking wsl.exe, or opening \\wsl$, could start one.
std::vector<WslDistribution> findWslDistributions(const Machine& machine);

} // namespace envscope
