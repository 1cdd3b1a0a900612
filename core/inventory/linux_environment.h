#pragma once

#include "core/inventory/python_layout.h"

namespace envscope {

/// `bin/python3.X` and `lib/python3.X`.
extern const PythonLayout linuxPythonLayout;

} // namespace envscope
