#pragma once

#include "core/machine/machine.h"
#include "core/model/inventory.h"

namespace envscope {

inline const QString wslDriverFolder = "/usr/lib/wsl/lib";

/// The loaded module's version and its cards, for when NVML does not answer.
std::optional<NvidiaDriver> readKernelDriver(const Disk& disk);
/// True also for a card that has no driver.
bool hasNvidiaPciDevice(const Disk& disk);
bool isWsl(const Disk& disk);

} // namespace envscope
