#pragma once

#include "core/python/outline/failure.h"
#include "core/python/outline/tokens.h"

#include <bitset>
#include <vector>

namespace envscope::outlining {

/// Python measures it twice, and both must put lines in the same order.
struct Indentation {
    int withWideTabs = 0;
    int withNarrowTabs = 0;

    bool operator==(const Indentation&) const = default;
};

/// A logical line, without comments.
struct Line {
    std::vector<Token> tokens;
    Indentation indentation;
    /// The first operand that directly follows another, or 0.
    size_t strayOperand = 0;
    std::bitset<static_cast<size_t>(Symbol::End)> symbols;

    bool has(Symbol symbol) const { return symbols[static_cast<size_t>(symbol)]; }
};

/// What the letters before a string say, and how it is quoted.
struct Quoting {
    std::string_view quotes;
    size_t prefixSize = 0;
    bool isRaw = false;
    bool isBytes = false;
    bool isFormatted = false;
    bool isTemplate = false;

    /// `literal` starts with a string's prefix and opening quote.
    static Quoting of(std::string_view literal);
};

/// Cuts a text into lines of tokens. Throws Refusal or Unreadable, after which it cannot go on.
class Lexer {
public:
    static constexpr size_t maxTokensInLine = 2'000'000;

    Lexer(std::string_view text, int firstLine, Problems& problems);

    /// At the end it gives false, and the line has no tokens.
    bool next();
    const Line& line() const { return line_; }

private:
    char peek(ptrdiff_t ahead = 0) const { return ahead < end_ - at_ ? at_[ahead] : '\0'; }
    std::string_view rest() const { return {at_, end_}; }
    [[noreturn]] void refuse(const QString& message) const;

    void readIndentation();
    void step();
    void skipComment();
    void skipContinuation();
    /// Adds the token that runs from `begin` to here.
    void push(Symbol symbol, const char* begin);
    void take(Symbol symbol, int size);
    void open(Symbol symbol, int size);
    void close(Symbol symbol, const char* begin);
    void readClosingBracket();
    void readWord();
    void checkForeignWord(std::string_view word) const;
    void skipDigits();
    void readNumber();
    void readOperator();

    void readString();
    void skipShortString(char quote);
    void skipLongString(std::string_view quotes);
    void checkText(std::string_view text, const Quoting& quoting, int line) const;
    void readFormatted(const Quoting& quoting);
    void readFormatText(const Quoting& quoting, bool isInField);
    void skipFormatEscape(const Quoting& quoting);
    void readField(const Quoting& quoting);
    void readFieldExpression(const Quoting& quoting);

    const char* at_;
    const char* end_;
    int lineNumber_;
    bool isValidUtf8_;
    Problems& problems_;
    Line line_;
    Symbol previous_ = Symbol::End;
    std::vector<size_t> open_;
    /// How many tokens there were once the last one that is not plain, or not constant, had been added.
    size_t plainFrom_ = 0;
    size_t constantFrom_ = 0;
};

} // namespace envscope::outlining
