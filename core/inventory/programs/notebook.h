#pragma once

#include "core/model/program.h"

namespace envscope {

/// Its code as plain Python, and its kernel. Throws InputError.
Program readNotebook(const QString& file, const QString& text);

} // namespace envscope
