#pragma once

#include "core/machine/machine.h"
#include "core/model/answer.h"

namespace envscope {

/// Throws InputError for text that is empty or over the limit.
PastedError readPastedError(const QString& text);

/// Python writes to a file or a pipe in the ANSI code page, which is what any text but Unicode is taken for.
QString decodePasted(const Machine& machine, QByteArrayView bytes);

} // namespace envscope
