#pragma once

#include "core/python/outline/lexer.h"

namespace envscope::outlining {

/// Gives each line its depth in blocks, and checks it. It starts before the first line.
class LineReader {
public:
    /// Python's own limit.
    static constexpr size_t maxBlocks = 100;

    LineReader(std::string_view text, int firstLine, Problems& problems)
        : lexer_(text, firstLine, problems), problems_(problems) {}

    /// The tokens of the line before are gone after this. Throws Refusal or Unreadable.
    void advance();
    /// Checks the lines that are left, unless `advance` has thrown.
    void checkRest();

    const Line& line() const { return lexer_.line(); }
    Tokens tokens() const { return line().tokens; }
    /// From 0, and -1 at the end.
    int depth() const { return tokens().empty() ? -1 : static_cast<int>(blocks_.size()) - 1; }
    /// The end of the last token of the line before.
    const char* endOfPrevious() const { return previous_.end(); }

private:
    struct Block {
        Indentation indentation;
        bool awaitsHandler = false;
    };

    void indent(Indentation indentation, int line);
    void dedent(Indentation indentation, int line);

    Lexer lexer_;
    Problems& problems_;
    std::vector<Block> blocks_{Block()};
    /// The last token of the line before.
    Token previous_;
    bool canGoOn_ = true;
};

} // namespace envscope::outlining
