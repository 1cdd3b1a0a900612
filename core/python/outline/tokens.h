#pragma once

#include <QtGlobal>

#include <span>
#include <string_view>

namespace envscope::outlining {

/// The functions below depend on the order.
enum class Symbol : quint8 {
    // Names, of which some are worth noticing.
    Name,
    Match,
    Case,
    Type,
    Lazy,
    Print,
    Importer,
    Binder,
    Modules,
    // The other operands.
    Ellipsis,
    Number,
    True,
    False,
    None,
    String,
    // The rest of what a table of constants is made of.
    Close,
    OpenParenthesis,
    OpenBracket,
    OpenBrace,
    Comma,
    Colon,
    Minus,
    // An f-string or a t-string.
    FormatStart,
    FormatText,
    FieldStart,
    /// From the end of a field's expression to its `:` or `}`. Its extent covers the format after a `:`.
    FieldEnd,
    FormatEnd,
    // What cannot end a line, up to `With`.
    Dot,
    Equals,
    Augmented,
    Walrus,
    Arrow,
    DoubleStar,
    Slash,
    At,
    Bar,
    Operator,
    As,
    Assert,
    Class,
    Def,
    Del,
    Elif,
    Else,
    Except,
    Finally,
    For,
    From,
    Global,
    If,
    Import,
    In,
    Lambda,
    Nonlocal,
    Try,
    While,
    With,

    Star,
    Semicolon,
    Async,
    Await,
    Break,
    Continue,
    Pass,
    Raise,
    Return,
    Yield,
    /// What lies past the last token.
    End,
};

constexpr bool isBetween(Symbol symbol, Symbol first, Symbol last) {
    return symbol >= first && symbol <= last;
}
constexpr bool isName(Symbol symbol) {
    return symbol <= Symbol::Modules;
}
constexpr bool isOpening(Symbol symbol) {
    return isBetween(symbol, Symbol::OpenParenthesis, Symbol::OpenBrace);
}
constexpr bool startsString(Symbol symbol) {
    return symbol == Symbol::String || symbol == Symbol::FormatStart;
}
constexpr bool startsAtom(Symbol symbol) {
    return symbol <= Symbol::String || symbol == Symbol::FormatStart;
}
constexpr bool endsOperand(Symbol symbol) {
    return symbol <= Symbol::Close || symbol == Symbol::FormatEnd;
}
constexpr bool needsMore(Symbol symbol) {
    return isBetween(symbol, Symbol::Dot, Symbol::With) || symbol == Symbol::Minus;
}

/// `Name`, unless the word is a keyword or is worth noticing.
Symbol symbolOfWord(std::string_view word);

struct Token {
    const char* begin = nullptr;
    quint32 size = 0;
    int line = 0;
    /// For what opens something: how many tokens further on that is closed.
    quint32 extent = 0;
    Symbol symbol = Symbol::End;
    /// For a bracket: there is no operator, keyword or slice inside.
    bool isPlain = false;
    /// For a bracket: there are only literals inside.
    bool isConstant = false;

    std::string_view text() const { return {begin, size}; }
    const char* end() const { return begin + size; }
};

/// A run of tokens in which every bracket is closed.
using Tokens = std::span<const Token>;

/// An index below 0 has wrapped around, and so gives `End` too.
inline Symbol symbolAt(Tokens tokens, size_t index) {
    return index < tokens.size() ? tokens[index].symbol : Symbol::End;
}

/// The index after a token and all that it opens.
inline size_t after(Tokens tokens, size_t index) {
    return index + tokens[index].extent + 1;
}

inline Tokens inside(Tokens tokens, size_t opening) {
    return tokens.subspan(opening + 1, tokens[opening].extent - 1);
}

/// The first that is outside brackets and a lambda's parameters, or else the number of tokens.
size_t find(Tokens tokens, Symbol symbol);

inline bool contains(Tokens tokens, Symbol symbol) {
    return find(tokens, symbol) < tokens.size();
}

struct Halves {
    Tokens before;
    Tokens after;
    bool isFound = false;
};

/// Without the separator, everything is `before`.
Halves cut(Tokens tokens, Symbol separator);

/// Visits what lies between separators. One may trail.
template <typename Visit>
void forEachPart(Tokens tokens, Symbol separator, const Visit& visit) {
    while (!tokens.empty()) {
        const Halves halves = cut(tokens, separator);
        visit(halves.before);
        tokens = halves.after;
    }
}

} // namespace envscope::outlining
