#pragma once

#include "core/machine/file_system.h"

namespace envscope {

/// Stops what was read of a mapped file from counting as this process's memory. The view stays valid.
void setPagesAside(const MappedFile& file);

} // namespace envscope
