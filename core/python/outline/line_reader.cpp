#include "core/python/outline/line_reader.h"

#include "core/python/outline/line_checks.h"

namespace envscope::outlining {
namespace {

using enum Symbol;

constexpr const char* mixedTabs = "TabError: inconsistent use of tabs and spaces in indentation";
constexpr const char* missingHandler = "SyntaxError: expected 'except' or 'finally' block";

} // namespace

void LineReader::advance() {
    canGoOn_ = false;
    const bool wasDecorator = symbolAt(tokens(), 0) == At;
    if (!tokens().empty())
        previous_ = tokens().back();
    const bool isLine = lexer_.next();
    const Symbol first = symbolAt(tokens(), 0);
    const int number = isLine ? tokens().front().line : previous_.line;
    const Indentation indentation = isLine ? line().indentation : Indentation();
    if (previous_.symbol == Colon)
        indent(indentation, number);
    else if (indentation != blocks_.back().indentation)
        dedent(indentation, number);
    if (std::exchange(blocks_.back().awaitsHandler, first == Try) && first != Except && first != Finally)
        throw Refusal(number, missingHandler);
    if (wasDecorator && first != At && first != Def && first != Class && first != Async)
        throw Refusal(number, invalidSyntax);
    if (isLine)
        checkLine(line(), problems_);
    canGoOn_ = isLine;
}

void LineReader::checkRest() {
    while (canGoOn_)
        advance();
}

void LineReader::indent(Indentation indentation, int line) {
    const Indentation outer = blocks_.back().indentation;
    if (indentation.withWideTabs <= outer.withWideTabs)
        throw Refusal(line, "IndentationError: expected an indented block");
    if (indentation.withNarrowTabs <= outer.withNarrowTabs)
        throw Refusal(line, mixedTabs);
    if (blocks_.size() > maxBlocks)
        throw Unreadable(line, Outline::Gap::TooDeep);
    blocks_.push_back({.indentation = indentation});
}

void LineReader::dedent(Indentation indentation, int line) {
    if (indentation.withWideTabs > blocks_.back().indentation.withWideTabs)
        throw Refusal(line, "IndentationError: unexpected indent");
    bool lacksHandler = false;
    for (; indentation.withWideTabs < blocks_.back().indentation.withWideTabs; blocks_.pop_back())
        lacksHandler |= blocks_.back().awaitsHandler;
    if (indentation.withWideTabs != blocks_.back().indentation.withWideTabs)
        throw Refusal(line, "IndentationError: unindent does not match any outer indentation level");
    if (indentation != blocks_.back().indentation)
        throw Refusal(line, mixedTabs);
    if (lacksHandler)
        throw Refusal(line, missingHandler);
}

} // namespace envscope::outlining
