#include "core/python/outline/line_checks.h"

namespace envscope::outlining {
namespace {

using enum Symbol;

bool isSoftKeyword(Symbol symbol) {
    return isBetween(symbol, Match, Lazy);
}

bool startsCompound(Symbol symbol) {
    return symbol == Class || symbol == Def || symbol == If || isBetween(symbol, Elif, For) ||
           isBetween(symbol, Try, With);
}

void checkTypeParameters(Tokens tokens, size_t bracket, Problems& problems) {
    if (symbolAt(tokens, bracket) != OpenBracket)
        return;
    problems.needs(12, tokens[bracket].line);
    if (contains(inside(tokens, bracket), Equals))
        problems.needs(13, tokens[bracket].line);
}

void checkStrayOperand(Tokens tokens, size_t index, Problems& problems) {
    const Token& before = tokens[index - 1];
    if (before.symbol == Print)
        throw Refusal(before.line,
                      "SyntaxError: Missing parentheses in call to 'print'. Did you mean print(...)?");
    if (!isSoftKeyword(before.symbol))
        throw Refusal(before.line, invalidSyntax);
    if (before.symbol == Type) {
        problems.needs(12, before.line);
        checkTypeParameters(tokens, index + 1, problems);
    }
}

void checkHeader(Tokens tokens, Problems& problems) {
    const Token& first = tokens.front();
    if (tokens.back().symbol != Colon && !contains(tokens, Colon))
        throw Refusal(tokens.back().line, "SyntaxError: expected ':'");
    if (first.symbol == Def || first.symbol == Class) {
        checkTypeParameters(tokens, 2, problems);
    } else if (first.symbol == Except) {
        if (symbolAt(tokens, 1) == Star)
            problems.needs(11, first.line);
        if (contains(cut(tokens, Colon).before, Comma))
            problems.needs(14, first.line, "SyntaxError: multiple exception types must be parenthesized");
    } else if (first.symbol == With && symbolAt(tokens, 1) == OpenParenthesis &&
               contains(inside(tokens, 1), As)) {
        problems.needs(9, first.line);
    }
}

/// As code from before Python 3.7 may.
bool usesAsyncAsName(Tokens tokens) {
    for (size_t index = 0; index < tokens.size(); ++index) {
        const Symbol next = symbolAt(tokens, index + 1);
        if (tokens[index].symbol == Async && next != Def && next != For && next != With)
            return true;
    }
    return false;
}

bool hasStarredItem(Tokens items) {
    bool isFound = false;
    forEachPart(items, Comma, [&](Tokens item) { isFound |= symbolAt(item, 0) == Star; });
    return isFound;
}

bool isStarredSubscript(Tokens tokens, size_t bracket) {
    const bool mayBePattern = bracket == 1 && isSoftKeyword(tokens[0].symbol);
    return endsOperand(symbolAt(tokens, bracket - 1)) && !mayBePattern &&
           hasStarredItem(inside(tokens, bracket));
}

/// As the second star in `def f(*a: *B)` does.
bool annotatesStarParameter(Tokens tokens, size_t star) {
    if (symbolAt(tokens, star - 1) != Colon || symbolAt(tokens, star - 3) != Star)
        return false;
    return symbolAt(tokens, tokens[0].symbol == Async ? 1 : 0) == Def && star < find(tokens, Colon);
}

/// The minor version of Python 3 that a token needs where it stands, or 0.
int releaseFor(Tokens tokens, size_t index) {
    switch (tokens[index].symbol) {
    case Walrus: return 8;
    case Slash: return symbolAt(tokens, index - 1) == Comma ? 8 : 0;
    case OpenBracket: return isStarredSubscript(tokens, index) ? 11 : 0;
    case Star: return annotatesStarParameter(tokens, index) ? 11 : 0;
    case Lazy: {
        // In `from lazy import x` and `raise lazy from error` it is a name.
        const Symbol before = symbolAt(tokens, index - 1);
        const Symbol next = symbolAt(tokens, index + 1);
        const bool startsStatement = index == 0 || before == Semicolon;
        return startsStatement && (next == Import || next == From) ? 15 : 0;
    }
    default: return 0;
    }
}

} // namespace

bool startsMatch(Tokens tokens) {
    return symbolAt(tokens, 0) == Match && tokens.back().symbol == Colon;
}

void checkLine(const Line& line, Problems& problems) {
    const Tokens tokens = line.tokens;
    if (line.strayOperand != 0)
        checkStrayOperand(tokens, line.strayOperand, problems);
    if (const Tokens header = tokens.subspan(tokens[0].symbol == Async ? 1 : 0);
        startsCompound(symbolAt(header, 0)))
        checkHeader(header, problems);
    else if (startsMatch(tokens))
        problems.needs(10, tokens.front().line);
    if (needsMore(tokens.back().symbol) || (line.has(Async) && usesAsyncAsName(tokens)))
        throw Refusal(tokens.back().line, invalidSyntax);
    if (!line.has(Walrus) && !line.has(Slash) && !line.has(Star) && !line.has(Lazy))
        return;
    for (size_t index = 0; index < tokens.size(); ++index) {
        if (const int minor = releaseFor(tokens, index); minor != 0)
            problems.needs(minor, tokens[index].line);
    }
}

} // namespace envscope::outlining
