#include "core/python/outline/expressions.h"

#include "core/python/outline/literals.h"
#include "core/python/outline/lowering.h"

namespace envscope::outlining {
namespace {

using enum Symbol;

size_t endOfAtom(Tokens tokens, size_t index) {
    if (!startsString(tokens[index].symbol))
        return after(tokens, index);
    while (startsString(symbolAt(tokens, index)))
        index = after(tokens, index);
    return index;
}

/// Joins the pieces of neighbouring strings.
class StringParts {
public:
    StringParts(Draft& draft, int line) : draft_(draft), line_(line) {}

    void addText(std::string_view text, const Quoting& quoting) {
        isKnown_ = isKnown_ && !quoting.isBytes && appendValue(text_, text, quoting);
    }
    void addField(const Node& field) {
        endText();
        parts_.append(field);
    }
    void forget() { isKnown_ = false; }

    Node finish(bool isFormatted) {
        if (isKnown_ && !isFormatted)
            return draft_.node(Kind::String, line_, {}, draft_.keep(text_));
        endText();
        return draft_.list(isKnown_ ? Kind::FormattedString : Kind::Unknown, line_, parts_);
    }

private:
    void endText() {
        if (isKnown_ && !text_.empty())
            parts_.append(draft_.node(Kind::String, line_, {}, draft_.keep(text_)));
        text_.clear();
    }

    Draft& draft_;
    int line_;
    std::string text_;
    Nodes parts_;
    bool isKnown_ = true;
};

} // namespace

void Expressions::startStatement(int line, bool keepsLargeValues) {
    line_ = line;
    keepsLargeValues_ = keepsLargeValues;
}

Node Expressions::read(Tokens tokens) {
    if (tokens.empty())
        throw Unreadable(line_);
    const int line = tokens.front().line;
    const Draft::Level level(draft_, line);
    if (endOfPlain(tokens, 0) == tokens.size())
        return readPlain(tokens);
    if (tokens.front().symbol == Yield)
        return yielding(line, readOptional(tokens.subspan(symbolAt(tokens, 1) == From ? 2 : 1)));
    return parseAndLower(tokens, *this, draft_);
}

void Expressions::readArguments(Tokens tokens, Nodes& arguments) {
    forEachPart(tokens, Comma, [&](Tokens part) {
        if (symbolAt(part, 1) == Equals)
            arguments.append(
                draft_.node(Kind::Keyword, part[0].line, {read(part.subspan(2))}, draft_.nameOf(part[0])));
        else if (symbolAt(part, 0) == DoubleStar)
            arguments.append(draft_.node(Kind::DoubleStar, part[0].line, {read(part.subspan(1))}));
        else
            arguments.append(read(part));
    });
}

Node Expressions::readParameters(Tokens tokens, int line) {
    Nodes parameters;
    Kind kind = Kind::Parameter;
    forEachPart(tokens, Comma, [&](Tokens part) {
        const Symbol first = symbolAt(part, 0);
        if (first == Star)
            kind = Kind::KeywordParameter;
        if (part.size() == 1 && (first == Star || first == Slash))
            return;
        if (part.size() > 1 && (first == Star || first == DoubleStar))
            parameters.append(draft_.node(first == Star ? Kind::StarParameter : Kind::DoubleStarParameter,
                                          part[0].line, {}, draft_.nameOf(part[1])));
        else if (isName(first))
            parameters.append(draft_.node(kind, part[0].line, {readOptional(cut(part, Equals).after)},
                                          draft_.nameOf(part[0])));
        else
            throw Unreadable(line);
    });
    return draft_.list(Kind::Tuple, line, parameters);
}

Node Expressions::returning(const Node& value) {
    return draft_.node(Kind::Block, value.line(), {draft_.node(Kind::Return, value.line(), {value})});
}

Node Expressions::yielding(int line, const Node& value) {
    yields_ = true;
    return value.is(Kind::Nothing) ? draft_.node(Kind::Unknown, line)
                                   : draft_.node(Kind::Unknown, line, {value});
}

bool Expressions::isLargeTable(Tokens tokens, size_t opening) const {
    return tokens[opening].isConstant && !keepsLargeValues_ &&
           tokens[after(tokens, opening) - 1].begin - tokens[opening].begin > maxTableBytes;
}

size_t Expressions::endOfPlain(Tokens tokens, size_t index) const {
    const Token& first = tokens[index];
    if (!startsAtom(first.symbol) &&
        !(isOpening(first.symbol) && (first.isPlain || isLargeTable(tokens, index))))
        return index;
    for (index = endOfAtom(tokens, index); index < tokens.size();) {
        const Token& next = tokens[index];
        if (next.symbol == Dot && isName(symbolAt(tokens, index + 1)))
            index += 2;
        else if ((next.symbol == OpenParenthesis || next.symbol == OpenBracket) && next.isPlain)
            index = after(tokens, index);
        else
            break;
    }
    return index;
}

Node Expressions::readPlain(Tokens tokens) {
    const int line = tokens.front().line;
    size_t index = endOfAtom(tokens, 0);
    Node operand = readAtom(tokens.first(index));
    for (; index < tokens.size(); index = after(tokens, index)) {
        if (tokens[index].symbol == Dot) {
            operand = draft_.node(Kind::Attribute, line, {operand}, draft_.nameOf(tokens[++index]));
        } else if (tokens[index].symbol == OpenParenthesis) {
            Nodes parts{operand};
            readArguments(inside(tokens, index), parts);
            operand = draft_.list(Kind::Call, line, parts);
        } else {
            const Tokens items = inside(tokens, index);
            const Node key = contains(items, Comma) ? readItems(Kind::Tuple, items, line) : read(items);
            operand = draft_.node(Kind::Subscript, line, {operand, key});
        }
    }
    return operand;
}

Node Expressions::readAtom(Tokens tokens) {
    const Token& first = tokens.front();
    switch (first.symbol) {
    case True: return draft_.node(Kind::True, first.line);
    case False: return draft_.node(Kind::False, first.line);
    case None: return draft_.node(Kind::None, first.line);
    case Ellipsis: return draft_.node(Kind::Unknown, first.line);
    case Number: {
        const std::optional<qint32> number = integerOf(first.text());
        return number ? Node(Kind::Integer, first.line, *number) : draft_.node(Kind::Unknown, first.line);
    }
    case String:
    case FormatStart: return readStrings(tokens);
    case OpenParenthesis:
    case OpenBracket:
    case OpenBrace: return readDisplay(tokens);
    default: return draft_.node(Kind::Name, first.line, {}, draft_.nameOf(first));
    }
}

Node Expressions::readDisplay(Tokens tokens) {
    const Token& opening = tokens.front();
    const Tokens items = inside(tokens, 0);
    if (isLargeTable(tokens, 0))
        return draft_.node(Kind::Unknown, opening.line);
    if (opening.symbol == OpenBrace)
        return readBraces(items, opening.line);
    if (opening.symbol == OpenBracket)
        return readItems(Kind::List, items, opening.line);
    return items.empty() || contains(items, Comma) ? readItems(Kind::Tuple, items, opening.line)
                                                   : read(items);
}

Node Expressions::readBraces(Tokens items, int line) {
    if (!items.empty() && !contains(items, Colon))
        return readItems(Kind::Set, items, line);
    Nodes pairs;
    forEachPart(items, Comma, [&](Tokens item) {
        const Halves halves = cut(item, Colon);
        const Node key = read(halves.before);
        pairs.append(draft_.node(Kind::Pair, key.line(), {key, read(halves.after)}));
    });
    return draft_.list(Kind::Dictionary, line, pairs);
}

Node Expressions::readItems(Kind kind, Tokens items, int line) {
    Nodes nodes;
    forEachPart(items, Comma, [&](Tokens item) { nodes.append(read(item)); });
    return draft_.list(kind, line, nodes);
}

Node Expressions::readStrings(Tokens tokens) {
    StringParts parts(draft_, tokens.front().line);
    if (!keepsLargeValues_ && tokens.back().end() - tokens.front().begin > maxStringBytes)
        parts.forget();
    bool isFormatted = false;
    Quoting quoting;
    for (size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        if (startsString(token.symbol))
            quoting = Quoting::of(token.text());
        isFormatted |= quoting.isFormatted;
        if (quoting.isTemplate)
            parts.forget();
        if (token.symbol == String) {
            const size_t start = quoting.prefixSize + quoting.quotes.size();
            parts.addText(token.text().substr(start, token.size - start - quoting.quotes.size()), quoting);
        } else if (token.symbol == FormatText) {
            parts.addText(token.text(), quoting);
        } else if (token.symbol == FieldStart) {
            const size_t end = index + token.extent;
            parts.addField(readField(inside(tokens, index), tokens[end]));
            index = end + tokens[end].extent;
        }
    }
    return parts.finish(isFormatted);
}

Node Expressions::readField(Tokens expression, const Token& end) {
    // Before Python 3.12, a field's braces also serve as a generator's parentheses.
    if (contains(expression, For))
        return draft_.node(Kind::Unknown, end.line);
    const Node value = read(expression);
    if (end.text() == "}" || end.text() == "!s}")
        return value;
    if (end.text() == "!r}")
        return draft_.node(Kind::Call, value.line(),
                           {draft_.node(Kind::Name, value.line(), {}, "repr"), value});
    return draft_.node(Kind::Unknown, value.line(), {value});
}

} // namespace envscope::outlining
