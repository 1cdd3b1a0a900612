#pragma once

#include "core/python/outline/line_reader.h"
#include "core/python/outline/tree.h"

namespace envscope::outlining {

struct DeferredFunction {
    FunctionTraits traits;
    /// From its `def` or `async`, counted back from the end of the text, which a BOM does not move.
    quint32 distanceFromEnd = 0;
    quint32 size = 0;
    int line = 0;
};

/// What is learnt of a module besides its nodes.
struct ModuleFacts {
    bool keepsTypeOperators = false;
    bool postponesAnnotations = false;
    std::vector<DeferredFunction> functions;
    std::vector<std::string> globalNames;
};

/// Reads past the function whose header is the reader's line, and gives its `Deferred`. `sameLine` is what
/// follows the header's colon.
Node deferFunction(LineReader& lines, Tokens sameLine, std::string_view text, ModuleFacts& facts,
                   Draft& draft);

} // namespace envscope::outlining
