#pragma once

#include "core/model/inventory.h"
#include "core/model/trace.h"

namespace envscope {

/// The cards of the makers that a build is for, in any state. A build for the CPU has none.
std::vector<Card> cardsFor(const Build& build, const Inventory& inventory);
/// The machine has such a card, so the build's first GPU call is worth replaying.
bool hasCardFor(const Build& build, const Inventory& inventory);
/// As its maker writes it, such as "CUDA" or "ROCm"; empty for a build for the CPU.
QString platformOf(const Build& build);
QString makerOf(Vendor vendor);

} // namespace envscope
