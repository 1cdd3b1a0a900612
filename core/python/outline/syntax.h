#pragma once

#include <QtGlobal>

#include <span>
#include <string_view>

/// Python's syntax, cut down to what decides how an import goes.
namespace envscope::syntax {

/// Each kind's `text` is in quotes, and its children are in brackets. A part that the source leaves out is
/// `Nothing`. Any expression can stand as a statement.
enum class Kind : quint8 {
    Nothing,

    /// [statement...]. `pass` and a lone string are left out. A `match` is a chain of `If` on `Unknown`.
    Block,
    /// [Alias...]
    Import,
    /// "..module" [Alias...], with none for `*`.
    ImportFrom,
    /// "dotted.name" [Name or Nothing]
    Alias,
    /// [target..., value]. An annotation that Python evaluates is a statement of its own before it.
    Assign,
    /// "+" [target, value]
    AugmentedAssign,
    /// [target...]
    Delete,
    /// [condition, Block, Block]. An `elif` is an `If` in the second block.
    If,
    /// [target, iterable, Block, Block of else]
    For,
    /// [condition, Block, Block of else]
    While,
    /// [Block, Block of else, Block of finally, Handler...]
    Try,
    /// "name" [type, Block]
    Handler,
    /// [manager, target, Block]. Several managers nest.
    With,
    /// [exception]
    Raise,
    /// [condition, message]
    Assert,
    /// [value]
    Return,
    Break,
    Continue,
    /// [Name...]
    Global,
    Nonlocal,
    /// "name" [Tuple of decorators, Tuple of the defaults and evaluated annotations that could fail, Function
    /// or Deferred]
    FunctionDefinition,
    /// "name" [Tuple of decorators, Tuple of bases and Keywords, Block]
    ClassDefinition,

    /// [Tuple of parameters, Block]. It is a lambda's expression too. A generator or coroutine returns
    /// `Unknown`.
    Function,
    /// Its `number` is for `Outline::function`.
    Deferred,
    /// "name" [default]
    Parameter,
    KeywordParameter,
    /// "name"
    StarParameter,
    DoubleStarParameter,

    /// "name"
    Name,
    /// "name" [object]
    Attribute,
    /// [callee, argument...]
    Call,
    /// "name" [value]
    Keyword,
    /// [value]
    Star,
    DoubleStar,
    /// "its value, in UTF-8", with escapes decoded and neighbours joined.
    String,
    /// [part...]. A part with a format or a conversion other than `!s` is `Unknown`; `!r` is a call of
    /// `repr`.
    FormattedString,
    /// It has a `number`.
    Integer,
    True,
    False,
    None,
    /// [item...]
    Tuple,
    List,
    Set,
    /// [Pair or DoubleStar...]
    Dictionary,
    /// [key, value]
    Pair,
    /// [object, index]
    Subscript,
    /// [start, stop, step]
    Slice,
    /// "+" [left, right]
    Binary,
    /// [operand]. The negative of an integer is an `Integer`.
    Not,
    /// [left, right]
    And,
    Or,
    /// "not in" [left, right]. A chain is an `And` of these.
    Comparison,
    /// [condition, if true, if false]
    Conditional,
    /// "name" [value]
    Walrus,
    /// [element or Pair, ForClause or IfClause...]
    Comprehension,
    /// [target, iterable]
    ForClause,
    /// [condition]
    IfClause,
    /// [what it evaluates...]. Any other expression, such as a float, bytes or a very large table of
    /// constants.
    Unknown,
};

/// Its text and its children belong to the outline that it came from.
class Node {
public:
    Node() = default;
    Node(Kind kind, int line, std::string_view text, std::span<const Node> children)
        : text_(text.data()), children_(children.data()), textSize_(static_cast<quint32>(text.size())),
          childCount_(static_cast<quint32>(children.size())), line_(line), kind_(kind) {}

    /// An `Integer` or a `Deferred`.
    Node(Kind kind, int line, qint32 number)
        : textSize_(static_cast<quint32>(number)), line_(line), kind_(kind) {}

    Kind kind() const { return kind_; }
    bool is(Kind kind) const { return kind_ == kind; }
    /// In the file, from 1.
    int line() const { return line_; }
    std::string_view text() const {
        return text_ == nullptr ? std::string_view() : std::string_view(text_, textSize_);
    }
    qint32 number() const { return static_cast<qint32>(textSize_); }
    std::span<const Node> children() const { return {children_, childCount_}; }
    const Node& operator[](size_t index) const { return children()[index]; }

private:
    const char* text_ = nullptr;
    const Node* children_ = nullptr;
    quint32 textSize_ = 0;
    quint32 childCount_ = 0;
    int line_ = 0;
    Kind kind_ = Kind::Nothing;
};

} // namespace envscope::syntax
