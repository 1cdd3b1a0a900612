#pragma once

#include "core/model/answer.h"

namespace envscope {

/// Throws InputError for text that is empty or over the limit.
PastedError readPastedError(const QString& text);

} // namespace envscope
