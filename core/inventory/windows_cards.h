#pragma once

#include "core/machine/machine.h"

namespace envscope {

/// NVIDIA's, AMD's and Intel's display devices in the registry, with the state that the device manager gives.
std::vector<Card> findWindowsCards(const Machine& machine);

} // namespace envscope
