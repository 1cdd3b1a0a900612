#pragma once

#include "core/python/outline/tree.h"

namespace envscope::outlining {

/// Makes nodes of expressions. An operand with no operator or keyword in it, such as `a.b(c, ["d"])`, is
/// plain: it is read here, since tree-sitter is slow for each token. Throws Unreadable.
class Expressions {
public:
    /// A larger table of constants, or a longer string, is `Unknown`.
    static constexpr ptrdiff_t maxTableBytes = 16 << 10;
    static constexpr ptrdiff_t maxStringBytes = 4 << 10;

    explicit Expressions(Draft& draft) : draft_(draft) {}

    /// Starts a statement, whose line is that of a part found missing.
    void startStatement(int line, bool keepsLargeValues);

    Node read(Tokens tokens);
    /// `Nothing` if there are no tokens.
    Node readOptional(Tokens tokens) { return tokens.empty() ? Node() : read(tokens); }
    void readArguments(Tokens tokens, Nodes& arguments);
    /// The `Tuple` of a function's or a lambda's.
    Node readParameters(Tokens tokens, int line);

    /// The end of the plain operand that starts at `index`, or `index` if none does.
    size_t endOfPlain(Tokens tokens, size_t index) const;
    Node readPlain(Tokens tokens);

    /// `readBody` gives a function's `Block`, which is dropped if calling the function would run none of it.
    template <typename ReadBody>
    Node function(const Node& parameters, bool isAsync, const ReadBody& readBody) {
        const bool outerYields = std::exchange(yields_, false);
        const Node body = readBody();
        const bool isSuspended = std::exchange(yields_, outerYields) || isAsync;
        const int line = parameters.line();
        return draft_.node(Kind::Function, line,
                           {parameters, isSuspended ? returning(draft_.node(Kind::Unknown, line)) : body});
    }
    /// A `Block` that only returns it.
    Node returning(const Node& value);
    Node yielding(int line, const Node& value);

private:
    bool isLargeTable(Tokens tokens, size_t opening) const;
    Node readAtom(Tokens tokens);
    Node readDisplay(Tokens tokens);
    Node readBraces(Tokens items, int line);
    Node readItems(Kind kind, Tokens items, int line);
    Node readStrings(Tokens tokens);
    Node readField(Tokens expression, const Token& end);

    Draft& draft_;
    int line_ = 0;
    bool keepsLargeValues_ = false;
    bool yields_ = false;
};

} // namespace envscope::outlining
