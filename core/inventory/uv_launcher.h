#pragma once

#include "core/binary/binaries.h"

namespace envscope {

/// The Python that one of uv's own launchers starts; empty if the program is not one.
QString targetOfUvLauncher(const Binary& program);

} // namespace envscope
