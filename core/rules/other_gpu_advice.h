#pragma once

#include "core/rules/case.h"

namespace envscope {

/// The working card of AMD's or Intel's on which its maker supports torch, a separate one first; null if
/// there is none.
const Card* otherCardForTorch(const Case& subject);
/// The torch for that card, and then the one for the CPU unless that is installed.
std::vector<Fix> torchWithoutNvidia(const Case& subject);
/// What to install in the place of a build for another maker's cards. It is never empty.
std::vector<Fix> buildForThisMachine(const Case& subject, const Build& build);
Fix installDriverOf(Vendor vendor);
/// Its name, or else its maker's.
Argument nameOf(const Card& card);

} // namespace envscope
