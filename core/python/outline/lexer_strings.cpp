#include "core/python/outline/lexer.h"

#include <algorithm>
#include <cctype>

namespace envscope::outlining {
namespace {

using enum Symbol;

constexpr size_t nowhere = std::string_view::npos;
constexpr const char* unclosedField = "SyntaxError: f-string: expecting '}'";

QString unterminated(std::string_view quotes) {
    return quotes.size() == 1 ? "SyntaxError: unterminated string literal"
                              : "SyntaxError: unterminated triple-quoted string literal";
}

int countLineEnds(std::string_view text) {
    int count = 0;
    for (size_t at = text.find('\n'); at != nowhere; at = text.find('\n', at + 1))
        ++count;
    return count;
}

/// What a backslash and this letter must be followed by, with an X for each hexadecimal digit.
std::string_view formOfEscape(char letter, bool isBytes) {
    if (letter == 'x')
        return "XX";
    if (letter == 'u' && !isBytes)
        return "XXXX";
    return letter == 'U' && !isBytes ? "XXXXXXXX" : "";
}

void checkEscapes(std::string_view text, bool isBytes, int line) {
    for (size_t at = text.find('\\'); at != nowhere && at + 1 < text.size(); at = text.find('\\', at + 2)) {
        const std::string_view form = formOfEscape(text[at + 1], isBytes);
        const std::string_view digits = text.substr(at + 2, form.size());
        if (digits.size() < form.size() ||
            !std::ranges::all_of(digits, [](quint8 digit) { return std::isxdigit(digit) != 0; }))
            throw Refusal(line, QString("SyntaxError: (unicode error) truncated \\%1%2 escape")
                                    .arg(text[at + 1])
                                    .arg(QString::fromLatin1(QByteArrayView(form))));
    }
}

} // namespace

Quoting Quoting::of(std::string_view literal) {
    Quoting quoting;
    for (; literal.front() != '"' && literal.front() != '\''; literal.remove_prefix(1)) {
        const int letter = literal.front() | 0x20;
        quoting.isRaw |= letter == 'r';
        quoting.isBytes |= letter == 'b';
        quoting.isTemplate |= letter == 't';
        quoting.isFormatted |= letter == 'f' || letter == 't';
        ++quoting.prefixSize;
    }
    const bool isTriple = literal.size() >= 3 && literal[1] == literal[0] && literal[2] == literal[0];
    quoting.quotes = literal.substr(0, isTriple ? 3 : 1);
    return quoting;
}

void Lexer::readString() {
    const Quoting quoting = Quoting::of(rest());
    if (quoting.isFormatted) {
        readFormatted(quoting);
        return;
    }
    const char* const begin = at_;
    const int firstLine = lineNumber_;
    at_ += quoting.prefixSize + quoting.quotes.size();
    if (quoting.quotes.size() == 1)
        skipShortString(quoting.quotes.front());
    else
        skipLongString(quoting.quotes);
    checkText({begin, at_}, quoting, firstLine);
    push(String, begin);
    line_.tokens.back().line = firstLine;
}

void Lexer::skipShortString(char quote) {
    const int firstLine = lineNumber_;
    while (true) {
        at_ =
            std::find_if(at_, end_, [=](char next) { return next == quote || next == '\\' || next == '\n'; });
        if (peek() == quote)
            break;
        if (peek() != '\\' || peek(1) == '\0')
            throw Refusal(firstLine, unterminated({&quote, 1}));
        at_ += peek(1) == '\r' && peek(2) == '\n' ? 3 : 2;
        lineNumber_ += at_[-1] == '\n' ? 1 : 0;
    }
    ++at_;
}

void Lexer::skipLongString(std::string_view quotes) {
    const std::string_view text = rest();
    for (size_t at = text.find(quotes); at != nowhere; at = text.find(quotes, at + 1)) {
        const size_t backslashes = at - (text.substr(0, at).find_last_not_of('\\') + 1);
        if (backslashes % 2 == 0) {
            lineNumber_ += countLineEnds(text.substr(0, at));
            at_ += at + quotes.size();
            return;
        }
    }
    refuse(unterminated(quotes));
}

// Most releases import a file whose only bad bytes are in comments.
void Lexer::checkText(std::string_view text, const Quoting& quoting, int line) const {
    if (!isValidUtf8_ && !QByteArrayView(text).isValidUtf8())
        throw Refusal(line, "SyntaxError: (unicode error) 'utf-8' codec can't decode bytes");
    if (!quoting.isRaw)
        checkEscapes(text, quoting.isBytes, line);
}

void Lexer::readFormatted(const Quoting& quoting) {
    if (quoting.isTemplate)
        problems_.needs(14, lineNumber_);
    open(FormatStart, static_cast<int>(quoting.prefixSize + quoting.quotes.size()));
    const int firstLine = lineNumber_;
    for (readFormatText(quoting, false); peek() == '{'; readFormatText(quoting, false))
        readField(quoting);
    if (peek() == '}')
        refuse("SyntaxError: f-string: single '}' is not allowed");
    if (!rest().starts_with(quoting.quotes))
        throw Refusal(firstLine, unterminated(quoting.quotes));
    at_ += quoting.quotes.size();
    close(FormatEnd, at_ - quoting.quotes.size());
    open_.pop_back();
}

void Lexer::readFormatText(const Quoting& quoting, bool isInField) {
    const char* const begin = at_;
    const int firstLine = lineNumber_;
    while (at_ < end_) {
        const char character = *at_;
        if (character == '\\') {
            skipFormatEscape(quoting);
            continue;
        }
        const bool isBrace = character == '{' || character == '}';
        if ((isBrace && (isInField || peek(1) != character)) ||
            (character == quoting.quotes.front() && rest().starts_with(quoting.quotes)) ||
            (character == '\n' && quoting.quotes.size() == 1 && !isInField))
            break;
        lineNumber_ += character == '\n' ? 1 : 0;
        at_ += isBrace ? 2 : 1;
    }
    if (at_ != begin) {
        checkText({begin, at_}, quoting, firstLine);
        push(FormatText, begin);
    }
}

void Lexer::skipFormatEscape(const Quoting& quoting) {
    ++at_;
    if (!quoting.isRaw && rest().starts_with("N{")) {
        at_ += std::min(rest().find_first_of("}\"'\n"), rest().size());
        at_ += peek() == '}' ? 1 : 0;
    } else if (at_ < end_ && *at_ != '{' && *at_ != '}') {
        at_ += rest().starts_with("\r\n") ? 2 : 1;
        lineNumber_ += at_[-1] == '\n' ? 1 : 0;
    }
}

void Lexer::readField(const Quoting& quoting) {
    open(FieldStart, 1);
    readFieldExpression(quoting);
    const char* const begin = at_;
    while (peek() != ':' && peek() != '}') {
        if (at_ == end_ || *at_ == '"' || *at_ == '\'')
            refuse(unclosedField);
        if (*at_ == '#')
            skipComment();
        else if (*at_++ == '\n')
            ++lineNumber_;
    }
    const bool hasFormat = *at_++ == ':';
    const size_t fieldEnd = line_.tokens.size();
    close(FieldEnd, begin);
    if (hasFormat) {
        for (readFormatText(quoting, true); peek() == '{'; readFormatText(quoting, true))
            readField(quoting);
        if (peek() != '}')
            refuse(unclosedField);
        ++at_;
        line_.tokens[fieldEnd].extent = static_cast<quint32>(line_.tokens.size() - fieldEnd - 1);
    }
    open_.pop_back();
}

void Lexer::readFieldExpression(const Quoting& quoting) {
    const char* const begin = at_;
    const int firstLine = lineNumber_;
    const size_t depth = open_.size();
    const auto isAtEnd = [this] {
        return *at_ == '}' || *at_ == ':' || ((*at_ == '!' || *at_ == '=') && peek(1) != '=');
    };
    while (at_ < end_ && (open_.size() > depth || !isAtEnd()))
        step();
    if (at_ == end_)
        throw Refusal(firstLine, unclosedField);
    const std::string_view text(begin, at_);
    if (text.find(quoting.quotes) != nowhere)
        problems_.needs(12, firstLine, unclosedField);
    else if (text.find('\\') != nowhere)
        problems_.needs(12, firstLine, "SyntaxError: f-string expression part cannot include a backslash");
    else if (quoting.quotes.size() == 1 && lineNumber_ != firstLine)
        problems_.needs(12, firstLine, "SyntaxError: unterminated string literal");
}

} // namespace envscope::outlining
