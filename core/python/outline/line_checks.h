#pragma once

#include "core/python/outline/lexer.h"

namespace envscope::outlining {

/// Whether a line is the header of a `match` statement.
bool startsMatch(Tokens tokens);

/// Notes the syntax in a line that older releases lack. Throws Refusal for what is sure to be wrong.
void checkLine(const Line& line, Problems& problems);

} // namespace envscope::outlining
