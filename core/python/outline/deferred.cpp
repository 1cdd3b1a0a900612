#include "core/python/outline/deferred.h"

namespace envscope::outlining {
namespace {

using enum Symbol;

size_t endOfLambda(Tokens tokens, size_t index) {
    index += find(tokens.subspan(index + 1), Colon) + 1;
    while (index < tokens.size() && tokens[index].symbol != Comma && tokens[index].symbol != Close)
        index = after(tokens, index);
    return index;
}

bool yieldsOutsideLambdas(Tokens tokens) {
    for (size_t index = 0; index < tokens.size();) {
        if (tokens[index].symbol == Yield)
            return true;
        index = tokens[index].symbol == Lambda ? endOfLambda(tokens, index) : index + 1;
    }
    return false;
}

void noteWords(const Line& line, Tokens tokens, FunctionTraits& traits, ModuleFacts& facts, Draft& draft) {
    if (!line.has(Raise) && !line.has(Import) && !line.has(Importer) && !line.has(Binder) &&
        !line.has(Modules) && !line.has(Global))
        return;
    for (size_t index = 0; index < tokens.size(); ++index) {
        const Symbol symbol = tokens[index].symbol;
        traits.raises |= symbol == Raise;
        traits.imports |= symbol == Import || symbol == Importer;
        traits.bindsByName |= symbol == Binder ||
                              (symbol == Modules && index >= 2 && tokens[index - 2].text().ends_with("sys"));
        if (symbol == Global) {
            traits.declaresGlobals = true;
            for (size_t name = index + 1; isName(symbolAt(tokens, name)); name += 2) {
                facts.globalNames.emplace_back(draft.nameOf(tokens[name]));
                if (symbolAt(tokens, name + 1) != Comma)
                    break;
            }
        }
    }
}

} // namespace

Node deferFunction(LineReader& lines, Tokens sameLine, std::string_view text, ModuleFacts& facts,
                   Draft& draft) {
    const Token first = lines.tokens().front();
    const char* const endOfHeader = (lines.tokens().last(sameLine.size() + 1)).front().end();
    FunctionTraits traits{.isSuspended = first.symbol == Async || yieldsOutsideLambdas(sameLine)};
    noteWords(lines.line(), sameLine, traits, facts, draft);

    const int depth = lines.depth();
    // The depth of the `def` of the inner function that a line belongs to.
    std::optional<int> inner;
    for (lines.advance(); lines.depth() > depth; lines.advance()) {
        const Line& line = lines.line();
        if (!inner || lines.depth() <= *inner)
            inner = line.has(Def) ? std::optional(lines.depth()) : std::nullopt;
        traits.isSuspended |= !inner && line.has(Yield) && yieldsOutsideLambdas(line.tokens);
        noteWords(line, line.tokens, traits, facts, draft);
    }
    traits.bytes = lines.endOfPrevious() - endOfHeader;
    facts.functions.push_back(
        {.traits = traits,
         .distanceFromEnd = static_cast<quint32>(text.data() + text.size() - first.begin),
         .size = static_cast<quint32>(lines.endOfPrevious() - first.begin),
         .line = first.line});
    return Node(Kind::Deferred, first.line, static_cast<qint32>(facts.functions.size() - 1));
}

} // namespace envscope::outlining
