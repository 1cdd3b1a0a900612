#pragma once

#include "core/python/outline/expressions.h"

namespace envscope::outlining {

/// Has tree-sitter parse an expression that is not plain, and makes nodes of its tree. One that would take it
/// too much time and memory is `Unknown`. Throws Unreadable.
Node parseAndLower(Tokens tokens, Expressions& expressions, Draft& draft);

} // namespace envscope::outlining
