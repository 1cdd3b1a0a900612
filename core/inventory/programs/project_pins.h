#pragma once

#include "core/inventory/package_index.h"

namespace envscope {

/// The ranges that the requirements.txt and pyproject.toml beside a virtual environment set for packages.
/// Throws InputError if one of these cannot be read.
std::vector<Need> projectPinsOf(const PackageIndex& index);

} // namespace envscope
