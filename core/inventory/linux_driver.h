#pragma once

#include "core/machine/machine.h"
#include "core/model/inventory.h"

namespace envscope {

inline const QString wslDriverFolder = "/usr/lib/wsl/lib";

/// The loaded module's version and its cards, for when NVML does not answer.
std::optional<NvidiaDriver> readKernelDriver(const Disk& disk);
/// NVIDIA's, AMD's and Intel's display devices on the PCI bus. A driver is named by its kernel module.
std::vector<Card> findLinuxCards(const Disk& disk);
bool hasCardThroughWsl(const Disk& disk);
bool isWsl(const Disk& disk);

} // namespace envscope
