#include "core/python/outline/skeleton.h"

#include "core/python/outline/failure.h"
#include "core/python/outline/grammar.h"

namespace envscope::outlining {

using enum Symbol;

Skeleton::Skeleton(Tokens tokens, const Expressions& expressions) {
    tokenOfByte_.reserve(64);
    add(ParsedExpression::prefix, 0);
    for (size_t index = 0; index < tokens.size();) {
        const Symbol symbol = tokens[index].symbol;
        const Symbol next = symbolAt(tokens, index + 1);
        const bool followsOperand = endsOperand(symbolAt(tokens, index - 1));
        if (followsOperand && startsAtom(symbol))
            throw Unreadable(tokens[index].line);
        const size_t end = followsOperand ? index : expressions.endOfPlain(tokens, index);
        if (isName(symbol) && next == Walrus) {
            index += 2;
        } else if (end != index) {
            add("x", index);
            index = end;
        } else if ((symbol == Star && !followsOperand) || (symbol == Async && next == For)) {
            ++index;
        } else {
            index = addOther(tokens, index);
        }
    }
    add("\n", 0);
}

size_t Skeleton::addOther(Tokens tokens, size_t index) {
    const Token& token = tokens[index];
    if (token.symbol == Dot && isName(symbolAt(tokens, index + 1))) {
        add(".", index);
        add("x", index + 1);
        return index + 2;
    }
    if (token.symbol == Lambda) {
        const Halves halves = cut(tokens.subspan(index + 1), Colon);
        if (!halves.isFound || contains(halves.before, Close))
            throw Unreadable(token.line);
        add(" lambda:", index);
        return index + halves.before.size() + 2;
    }
    // The grammar has the precedences of these two the wrong way round.
    if (token.text() == "&" || token.text() == "^") {
        add(token.text() == "&" ? "^" : "&", index);
        return index + 1;
    }
    const bool needsSpaces = !isBetween(token.symbol, Close, Comma);
    if (needsSpaces)
        add(" ", index);
    add(token.text(), index);
    if (needsSpaces)
        add(" ", index);
    return index + 1;
}

void Skeleton::add(std::string_view text, size_t token) {
    text_ += text;
    tokenOfByte_.resize(text_.size(), static_cast<quint32>(token));
}

} // namespace envscope::outlining
