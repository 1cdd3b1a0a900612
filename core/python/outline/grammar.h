#pragma once

#include <QVarLengthArray>

#include <tree_sitter/api.h>

#include <memory>
#include <string_view>

namespace envscope::outlining {

/// The rules of tree-sitter's Python grammar that an expression can match.
enum class Rule : quint8 {
    Other,
    Punctuation,
    Identifier,
    Attribute,
    Call,
    Arguments,
    Keyword,
    DoubleStar,
    Subscript,
    Slice,
    Parentheses,
    BareTuple,
    Tuple,
    List,
    Set,
    Dictionary,
    Pair,
    Comprehension,
    ForClause,
    IfClause,
    Unary,
    Not,
    Binary,
    Boolean,
    Comparison,
    Conditional,
    Lambda,
    Await,
    Yield,
};

Rule ruleOf(const TSNode& node);

using Branches = QVarLengthArray<TSNode, 8>;

/// What tree-sitter makes of one expression.
class ParsedExpression {
public:
    /// Where an expression starts in the text that the constructor takes. After it, the grammar need not
    /// also try each name as the target of an assignment.
    static constexpr std::string_view prefix = "return ";

    /// Throws Unreadable, with that line, if it does not parse.
    ParsedExpression(std::string_view text, int line);
    ~ParsedExpression();
    Q_DISABLE_COPY_MOVE(ParsedExpression)

    TSNode root() const { return root_; }
    Branches childrenOf(const TSNode& node);

private:
    std::unique_ptr<TSTree, void (*)(TSTree*)> tree_;
    TSNode root_{};
    TSTreeCursor cursor_{};
};

} // namespace envscope::outlining
