#include "core/python/outline/cython.h"

#include "core/python/outline/lexer.h"
#include "core/python/outline/source_text.h"

#include <algorithm>

namespace envscope {
namespace {

using namespace outlining;
using enum Symbol;

bool hasWord(Tokens tokens, std::string_view word) {
    return std::ranges::find(tokens, word, &Token::text) != tokens.end();
}

/// `cdef object name = ...`, which is Python after its first two words.
bool declaresObject(Tokens tokens) {
    return symbolAt(tokens, 3) == Equals && tokens[0].text() == "cdef" && tokens[1].text() == "object";
}

bool castsOrTakesAddress(Tokens tokens) {
    return std::ranges::adjacent_find(tokens, [](const Token& before, const Token& sign) {
               return !endsOperand(before.symbol) && (sign.text() == "<" || sign.text() == "&");
           }) != tokens.end();
}

bool importsOwnModule(Tokens tokens, const IsOwnModule& isOwn) {
    const Halves halves = cut(tokens, Import);
    const Halves source = cut(halves.before, From);
    bool isFound = false;
    forEachPart(source.isFound ? source.after : halves.after, Comma, [&](Tokens name) {
        isFound |= !isName(symbolAt(name, 0)) || name[0].text() == "cython" || isOwn(name[0].text());
    });
    return isFound;
}

bool isLeftOut(const Line& line, const IsOwnModule& isOwn) {
    const Tokens tokens = line.tokens;
    if (line.strayOperand != 0 || hasWord(tokens, "cdef") || hasWord(tokens, "ELSE") ||
        castsOrTakesAddress(tokens))
        return true;
    return line.has(Import) && importsOwnModule(tokens, isOwn);
}

bool continuesStatement(const Line& line) {
    const Symbol first = line.tokens[0].symbol;
    return line.indentation != Indentation() || first == Elif || first == Else || first == Except ||
           first == Finally;
}

/// What a definition does to the module's names once it is called cannot be seen.
bool endsOpening(const Line& line) {
    return line.has(Def) || line.has(Class) || line.has(Global) || line.tokens[0].symbol == At;
}

class Opening {
public:
    explicit Opening(IsOwnModule isOwn) : isOwn_(std::move(isOwn)) {}

    /// False once the opening is over. A statement is kept only whole.
    bool add(const Line& line) {
        const bool isFirst = !continuesStatement(line);
        if (isFirst) {
            endStatement();
            isSkipping_ = isLeftOut(line, isOwn_) && !declaresObject(line.tokens);
        }
        if (endsOpening(line) || (!isFirst && !isSkipping_ && isLeftOut(line, isOwn_)))
            return false;
        if (!isSkipping_)
            append(Tokens(line.tokens).subspan(declaresObject(line.tokens) ? 2 : 0), line.indentation);
        return true;
    }

    void endStatement() { wholeBytes_ = text_.size(); }
    QByteArray wholeStatements() const { return text_.first(wholeBytes_) + '\n'; }

private:
    void append(Tokens tokens, Indentation indentation) {
        const QByteArrayView code(tokens.front().begin, tokens.back().end());
        text_.append(tokens.front().line - line_, '\n').append(indentation.withWideTabs, ' ').append(code);
        line_ = tokens.front().line + code.count('\n');
    }

    IsOwnModule isOwn_;
    QByteArray text_;
    qsizetype wholeBytes_ = 0;
    qsizetype line_ = 1;
    bool isSkipping_ = false;
};

} // namespace

QByteArray pythonOpeningOf(QByteArrayView pyx, const IsOwnModule& isOwn) {
    Opening opening(isOwn);
    try {
        const SourceText source(pyx);
        Problems problems;
        Lexer lexer(source.text(), 1, problems);
        while (lexer.next()) {
            if (!opening.add(lexer.line()))
                return opening.wholeStatements();
        }
        opening.endStatement();
        return opening.wholeStatements();
    } catch (const std::exception&) {
        // Cython has signs that Python lacks, as in `<Type?>value`.
        return opening.wholeStatements();
    }
}

} // namespace envscope
