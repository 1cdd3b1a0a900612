#include "core/python/outline/statements.h"

namespace envscope::outlining {
namespace {

using enum Symbol;

bool couldFail(Tokens tokens, bool keepsTypeOperators) {
    for (size_t index = 1; index < tokens.size(); ++index) {
        const Symbol symbol = tokens[index].symbol;
        const bool isTypeOperator = symbol == OpenBracket || symbol == Bar;
        if ((symbol == Dot || symbol == OpenParenthesis || (keepsTypeOperators && isTypeOperator)) &&
            endsOperand(tokens[index - 1].symbol))
            return true;
    }
    return false;
}

/// `signature` follows a function's name and type parameters.
Tokens parametersOf(Tokens signature, int line) {
    if (symbolAt(signature, 0) != OpenParenthesis)
        throw Unreadable(line);
    if (const size_t end = after(signature, 0); end != signature.size() && signature[end].symbol != Arrow)
        throw Unreadable(line);
    return inside(signature, 0);
}

} // namespace

Node Statements::readFunction() {
    lines_.advance();
    const Tokens tokens = lines_.tokens();
    if (symbolAt(tokens, symbolAt(tokens, 0) == Async ? 1 : 0) != Def)
        throw Unreadable(0);
    const Header start = header();
    Nodes typeParameters;
    return function(start, parametersOf(skipTypeParameters(start.subject, typeParameters), start.line));
}

void Statements::definition(Nodes& into) {
    const int depth = lines_.depth();
    const int line = lines_.tokens().front().line;
    Nodes decorators;
    for (; continuesWith(At, depth); lines_.advance())
        decorators.append(expressions_.read(lines_.tokens().subspan(1)));
    if (lines_.depth() != depth || !(lines_.line().has(Class) || lines_.line().has(Def)))
        throw Unreadable(line);
    const Node all = draft_.list(Kind::Tuple, line, decorators);
    const Node defined =
        continuesWith(Class, depth) ? classDefinition(all, into) : functionDefinition(all, into);
    into.append(defined);
}

// They have a scope of their own, which an outline has no node for, so they are bound around the definition.
Tokens Statements::skipTypeParameters(Tokens tokens, Nodes& into) {
    if (symbolAt(tokens, 1) != OpenBracket)
        return tokens.subspan(tokens.empty() ? 0 : 1);
    forEachPart(inside(tokens, 1), Comma, [&](Tokens parameter) {
        const size_t name = isName(symbolAt(parameter, 0)) ? 0 : 1;
        if (name < parameter.size())
            bindUnknown(parameter[name], into);
    });
    return tokens.subspan(after(tokens, 1));
}

Node Statements::classDefinition(const Node& decorators, Nodes& into) {
    const Header start = header();
    if (start.subject.empty())
        throw Unreadable(start.line);
    const std::string_view name = draft_.nameOf(start.subject[0]);
    Nodes bases;
    if (const Tokens rest = skipTypeParameters(start.subject, into); !rest.empty())
        expressions_.readArguments(parametersOf(rest, start.line), bases);
    const bool wasInFunction = std::exchange(isInFunction_, false);
    const Node body = suite(start);
    isInFunction_ = wasInFunction;
    return draft_.node(Kind::ClassDefinition, start.line,
                       {decorators, draft_.list(Kind::Tuple, start.line, bases), body}, name);
}

Node Statements::functionDefinition(const Node& decorators, Nodes& into) {
    const Header start = header();
    if (start.subject.empty())
        throw Unreadable(start.line);
    const std::string_view name = draft_.nameOf(start.subject[0]);
    const Tokens signature = skipTypeParameters(start.subject, into);
    const Tokens parameters = parametersOf(signature, start.line);
    const Node evaluated = fallibleParts(signature, start.line);
    const Node body = defersFunctions_ ? deferFunction(lines_, start.sameLine, text_, facts_, draft_)
                                       : function(start, parameters);
    return draft_.node(Kind::FunctionDefinition, start.line, {decorators, evaluated, body}, name);
}

Node Statements::fallibleParts(Tokens signature, int line) {
    Nodes defaults;
    Nodes annotations;
    const auto annotate = [&](Tokens tokens) {
        if (!facts_.postponesAnnotations && couldFail(tokens, facts_.keepsTypeOperators))
            annotations.append(annotation(tokens));
    };
    forEachPart(inside(signature, 0), Comma, [&](Tokens parameter) {
        const Halves halves = cut(parameter, Equals);
        if (couldFail(halves.after, facts_.keepsTypeOperators))
            defaults.append(expressions_.read(halves.after));
        annotate(cut(halves.before, Colon).after);
    });
    annotate(cut(signature, Arrow).after);
    defaults.append(annotations.data(), annotations.size());
    return draft_.list(Kind::Tuple, line, defaults);
}

Node Statements::function(const Header& header, Tokens parameters) {
    const bool wasInFunction = std::exchange(isInFunction_, true);
    const Node result = expressions_.function(expressions_.readParameters(parameters, header.line),
                                              header.isAsync, [&] { return suite(header); });
    isInFunction_ = wasInFunction;
    return result;
}

Node Statements::annotation(Tokens tokens) {
    const Node value = expressions_.read(tokens);
    return draft_.node(Kind::Unknown, value.line(), {value}, "annotation");
}

} // namespace envscope::outlining
