#pragma once

#include "core/python/outline/expressions.h"

namespace envscope::outlining {

/// An expression as tree-sitter gets it. Each plain operand is one letter. Left out are a lambda's
/// parameters, and the `*` or `name :=` before an item, which the grammar binds too tightly.
class Skeleton {
public:
    Skeleton(Tokens tokens, const Expressions& expressions);

    std::string_view text() const { return text_; }
    /// The index of the token that a byte of the text stands for.
    size_t tokenAt(size_t byte) const { return tokenOfByte_[byte]; }

private:
    /// Gives the index to go on from.
    size_t addOther(Tokens tokens, size_t index);
    void add(std::string_view text, size_t token);

    std::string text_;
    std::vector<quint32> tokenOfByte_;
};

} // namespace envscope::outlining
