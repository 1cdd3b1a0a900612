#include "core/python/outline/statements.h"

#include "core/python/outline/line_checks.h"

#include <ranges>

namespace envscope::outlining {

using enum Symbol;

Node Statements::readModule() {
    defersFunctions_ = true;
    lines_.advance();
    return block(0, 1);
}

Statements::Header Statements::header() {
    const Tokens tokens = lines_.tokens();
    const int line = tokens.front().line;
    const bool isAsync = tokens.front().symbol == Async;
    const Halves halves = cut(tokens.subspan(isAsync ? 2 : 1), Colon);
    if (!halves.isFound)
        throw Unreadable(line);
    expressions_.startStatement(line, false);
    return {.line = line, .isAsync = isAsync, .subject = halves.before, .sameLine = halves.after};
}

bool Statements::continuesWith(Symbol keyword, int depth) const {
    return lines_.depth() == depth && lines_.tokens().front().symbol == keyword;
}

Node Statements::block(int depth, int line, Nodes statements) {
    const Draft::Level level(draft_, line);
    while (lines_.depth() >= depth)
        statement(statements);
    return draft_.list(Kind::Block, line, statements);
}

Node Statements::suite(const Header& header, const Nodes& first) {
    const int depth = lines_.depth();
    Nodes statements = first;
    simpleStatements(header.sameLine, statements);
    lines_.advance();
    return block(depth + 1, header.line, std::move(statements));
}

Node Statements::clause(Symbol keyword, int depth) {
    if (!continuesWith(keyword, depth))
        return {};
    const Header start = header();
    if (!start.subject.empty())
        throw Unreadable(start.line);
    return suite(start);
}

void Statements::statement(Nodes& into) {
    const Tokens tokens = lines_.tokens();
    const Symbol second = symbolAt(tokens, 1);
    const bool isAsync = tokens[0].symbol == Async && (second == Def || second == For || second == With);
    switch (isAsync ? second : tokens[0].symbol) {
    case If: into.append(ifStatement()); break;
    case For: into.append(loop(Kind::For)); break;
    case While: into.append(loop(Kind::While)); break;
    case Try: into.append(tryStatement()); break;
    case With: into.append(withStatement()); break;
    case At:
    case Class:
    case Def: definition(into); break;
    default:
        if (startsMatch(tokens)) {
            into.append(matchStatement());
        } else {
            simpleStatements(tokens, into);
            lines_.advance();
        }
    }
}

Node Statements::ifStatement() {
    const int depth = lines_.depth();
    const Header start = header();
    const Draft::Level level(draft_, start.line);
    const Node condition = expressions_.read(start.subject);
    const Node body = suite(start);
    if (!continuesWith(Elif, depth))
        return draft_.node(Kind::If, start.line, {condition, body, clause(Else, depth)});
    const Node next = ifStatement();
    return draft_.node(Kind::If, start.line,
                       {condition, body, draft_.node(Kind::Block, next.line(), {next})});
}

Node Statements::loop(Kind kind) {
    const int depth = lines_.depth();
    const Header start = header();
    Nodes parts;
    if (kind == Kind::For) {
        const Halves halves = cut(start.subject, In);
        parts = {expressions_.read(halves.before), expressions_.read(halves.after)};
    } else {
        parts = {expressions_.read(start.subject)};
    }
    parts.append(suite(start));
    parts.append(clause(Else, depth));
    return draft_.list(kind, start.line, parts);
}

Node Statements::tryStatement() {
    const int depth = lines_.depth();
    const int line = lines_.tokens().front().line;
    Nodes parts{clause(Try, depth), Node(), Node()};
    while (continuesWith(Except, depth)) {
        const Header start = header();
        const Halves halves = cut(start.subject.subspan(symbolAt(start.subject, 0) == Star ? 1 : 0), As);
        if (halves.isFound && halves.after.size() != 1)
            throw Unreadable(start.line);
        const std::string_view name = halves.isFound ? draft_.nameOf(halves.after[0]) : std::string_view();
        const Node type = expressions_.readOptional(halves.before);
        parts.append(draft_.node(Kind::Handler, start.line, {type, suite(start)}, name));
    }
    parts[1] = clause(Else, depth);
    parts[2] = clause(Finally, depth);
    return draft_.list(Kind::Try, line, parts);
}

Node Statements::withStatement() {
    const Header start = header();
    Tokens items = start.subject;
    if (symbolAt(items, 0) == OpenParenthesis && after(items, 0) == items.size() && items.size() > 2 &&
        !contains(inside(items, 0), For))
        items = inside(items, 0);
    std::vector<std::pair<Node, Node>> managers;
    forEachPart(items, Comma, [&](Tokens item) {
        const Halves halves = cut(item, As);
        const Node manager = expressions_.read(halves.before);
        managers.emplace_back(manager, halves.isFound ? expressions_.read(halves.after) : Node());
    });
    if (managers.empty())
        throw Unreadable(start.line);
    Node inner = suite(start);
    for (const auto& [manager, target] : std::views::reverse(managers)) {
        const Node body = inner.is(Kind::Block) ? inner : draft_.node(Kind::Block, start.line, {inner});
        inner = draft_.node(Kind::With, start.line, {manager, target, body});
    }
    return inner;
}

Node Statements::matchStatement() {
    const int depth = lines_.depth();
    const Header start = header();
    const Node subject = expressions_.read(start.subject);
    lines_.advance();
    return caseClause(depth + 1, {subject});
}

Node Statements::caseClause(int depth, const Nodes& evaluated) {
    if (!continuesWith(Case, depth))
        throw Unreadable(symbolAt(lines_.tokens(), 0) == End ? 0 : lines_.tokens().front().line);
    const Header start = header();
    const Draft::Level level(draft_, start.line);
    const Tokens pattern = cut(start.subject, If).before;
    Nodes captures;
    for (size_t index = 0; index < pattern.size(); ++index) {
        const Symbol next = symbolAt(pattern, index + 1);
        if (isName(pattern[index].symbol) && pattern[index].text() != "_" &&
            symbolAt(pattern, index - 1) != Dot && next != Dot && next != OpenParenthesis && next != Equals)
            bindUnknown(pattern[index], captures);
    }
    const Node body = suite(start, captures);
    Node otherwise;
    if (lines_.depth() == depth) {
        const Node next = caseClause(depth, {});
        otherwise = draft_.node(Kind::Block, next.line(), {next});
    }
    return draft_.node(Kind::If, start.line,
                       {draft_.list(Kind::Unknown, start.line, evaluated), body, otherwise});
}

void Statements::bindUnknown(const Token& name, Nodes& into) {
    into.append(draft_.node(Kind::Assign, name.line,
                            {draft_.node(Kind::Name, name.line, {}, draft_.nameOf(name)),
                             draft_.node(Kind::Unknown, name.line)}));
}

} // namespace envscope::outlining
