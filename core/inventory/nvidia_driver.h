#pragma once

#include "core/machine/machine.h"

namespace envscope {

/// From NVML, or from the registry where that does not answer.
std::optional<NvidiaDriver> findNvidiaDriver(const Machine& machine);
/// Whether Windows has seen an NVIDIA device, with a driver or without.
bool hasSeenNvidiaCard(const Machine& machine);

} // namespace envscope
