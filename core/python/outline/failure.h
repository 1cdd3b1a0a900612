#pragma once

#include "core/python/outline/outline.h"

#include <exception>
#include <utility>

namespace envscope::outlining {

/// No release of Python compiles the file.
struct Refusal : std::exception {
    Refusal(int line, QString message) : problem{.line = line, .message = std::move(message)} {}

    SyntaxProblem problem;
};

/// The file cannot be outlined, though Python may compile it.
struct Unreadable : std::exception {
    explicit Unreadable(int atLine, Outline::Gap why = Outline::Gap::NotParsed) : line(atLine), gap(why) {}

    int line;
    Outline::Gap gap;
};

inline constexpr const char* invalidSyntax = "SyntaxError: invalid syntax";

/// A file's problems in order, each of which is refused by more releases than the one before.
class Problems {
public:
    /// Notes syntax that came with Python 3.`minor`.
    void needs(int minor, int line, const char* message = invalidSyntax) {
        if (all_.empty() || all_.back().since.minorVersion() < minor)
            all_.push_back({.line = line, .message = message, .since = QVersionNumber(3, minor)});
    }

    void add(const Refusal& refusal) { all_.push_back(refusal.problem); }
    const std::vector<SyntaxProblem>& all() const { return all_; }

private:
    std::vector<SyntaxProblem> all_;
};

} // namespace envscope::outlining
