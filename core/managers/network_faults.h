#pragma once

#include "core/base/message.h"

namespace envscope {

/// Why pip, uv or conda could not reach an index, by what it printed; empty if nothing says so.
Message networkFaultIn(const QString& output);

} // namespace envscope
