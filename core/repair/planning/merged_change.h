#pragma once

#include "core/model/package_change.h"

namespace envscope {

/// One change that asks for all that these do, so that the manager weighs them together. They must be of one
/// environment. Where two name different releases outright, the later has its way.
PackageChange merged(const std::vector<PackageChange>& changes);

} // namespace envscope
