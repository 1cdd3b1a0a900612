#include "core/python/outline/lexer.h"

#include <algorithm>
#include <array>

namespace envscope::outlining {
namespace {

using enum Symbol;

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

constexpr quint8 asciiInWord = 1;
constexpr quint8 foreignInWord = 2;

constexpr auto wordBytes = [] {
    std::array<quint8, 256> table{};
    for (size_t byte = 0; byte < table.size(); ++byte) {
        const size_t lower = byte | 0x20U;
        if (byte >= 0x80)
            table[byte] = foreignInWord;
        else if ((lower >= 'a' && lower <= 'z') || byte == '_' || isDigit(static_cast<char>(byte)))
            table[byte] = asciiInWord;
    }
    return table;
}();

quint8 roleInWord(char character) {
    return wordBytes[static_cast<quint8>(character)];
}

bool isStringPrefix(std::string_view word) {
    static constexpr auto prefixes =
        std::to_array<QByteArrayView>({"f", "r", "b", "u", "t", "rb", "br", "rf", "fr", "rt", "tr"});
    return word.size() <= 2 && std::ranges::any_of(prefixes, [&](QByteArrayView prefix) {
               return prefix.compare(QByteArrayView(word), Qt::CaseInsensitive) == 0;
           });
}

/// Only what no version of Unicode allows in a name: it has made the two joiners legal.
bool isNeverInName(char32_t character) {
    const QChar::Category category = QChar::category(character);
    return QChar::isSpace(character) || category == QChar::Punctuation_InitialQuote ||
           category == QChar::Punctuation_FinalQuote || category == QChar::Punctuation_Dash ||
           category == QChar::Punctuation_Open || category == QChar::Punctuation_Close ||
           character == 0xFEFF || character == 0x200B;
}

QString invalidCharacter(char32_t character) {
    const QString code = QString::number(character, 16).toUpper().rightJustified(4, '0');
    if (!QChar::isPrint(character) || QChar::isSpace(character))
        return "SyntaxError: invalid non-printable character U+" + code;
    if (character < 0x80)
        return invalidSyntax;
    return QString("SyntaxError: invalid character '%1' (U+%2)").arg(QString::fromUcs4(&character, 1), code);
}

constexpr bool isStray(Symbol previous, Symbol symbol) {
    // Strings are joined, and dots start a relative import.
    const bool joins = startsString(symbol) && (previous == String || previous == FormatEnd);
    return startsAtom(symbol) && endsOperand(previous) && previous != Ellipsis && !joins;
}

Symbol symbolOfOperator(char character, bool isDoubled) {
    switch (character) {
    case '*': return isDoubled ? DoubleStar : Star;
    case '/': return isDoubled ? Operator : Slash;
    case '-': return Minus;
    case '@': return At;
    case '|': return Bar;
    case '=': return Equals;
    default: return Operator;
    }
}

} // namespace

Lexer::Lexer(std::string_view text, int firstLine, Problems& problems)
    : at_(text.data()), end_(text.data() + text.size()), lineNumber_(firstLine),
      isValidUtf8_(QByteArrayView(text).isValidUtf8()), problems_(problems) {
    line_.tokens.reserve(128);
}

bool Lexer::next() {
    line_.tokens.clear();
    line_.symbols.reset();
    line_.strayOperand = plainFrom_ = constantFrom_ = 0;
    previous_ = End;
    while (line_.tokens.empty() && at_ < end_) {
        readIndentation();
        while (at_ < end_ && (*at_ != '\n' || !open_.empty()))
            step();
        if (at_ < end_) {
            ++at_;
            ++lineNumber_;
        }
    }
    if (!open_.empty()) {
        const Token& bracket = line_.tokens[open_.back()];
        throw Refusal(bracket.line, QString("SyntaxError: '%1' was never closed").arg(*bracket.begin));
    }
    return !line_.tokens.empty();
}

void Lexer::refuse(const QString& message) const {
    throw Refusal(lineNumber_, message);
}

void Lexer::readIndentation() {
    Indentation here;
    int beforeBackslash = 0;
    while (true) {
        const char* const begin = at_;
        at_ = std::find_if(at_, end_, [](char character) { return character != ' '; });
        here.withWideTabs += static_cast<int>(at_ - begin);
        here.withNarrowTabs += static_cast<int>(at_ - begin);
        const char character = peek();
        if (character == '\t') {
            here = {(here.withWideTabs / 8 + 1) * 8, here.withNarrowTabs + 1};
            ++at_;
        } else if (character == '\f') {
            here = {};
            ++at_;
        } else if (character == '\\') {
            beforeBackslash = beforeBackslash == 0 ? here.withWideTabs : beforeBackslash;
            skipContinuation();
        } else {
            break;
        }
    }
    line_.indentation = beforeBackslash == 0 ? here : Indentation{beforeBackslash, beforeBackslash};
}

void Lexer::step() {
    const char character = *at_;
    if (roleInWord(character) != 0) {
        isDigit(character) ? readNumber() : readWord();
        return;
    }
    switch (character) {
    case '\n': ++lineNumber_; [[fallthrough]];
    case ' ':
    case '\t':
    case '\f':
    case '\r':
        do
            ++at_;
        while (at_ < end_ && *at_ == ' ');
        break;
    case '#': skipComment(); break;
    case '\\': skipContinuation(); break;
    case '"':
    case '\'': readString(); break;
    case '(': open(OpenParenthesis, 1); break;
    case '[': open(OpenBracket, 1); break;
    case '{': open(OpenBrace, 1); break;
    case ')':
    case ']':
    case '}': readClosingBracket(); break;
    case ',': take(Comma, 1); break;
    case ';': take(Semicolon, 1); break;
    case ':': peek(1) == '=' ? take(Walrus, 2) : take(Colon, 1); break;
    case '.':
        if (isDigit(peek(1)))
            readNumber();
        else if (rest().starts_with("..."))
            take(Ellipsis, 3);
        else
            take(Dot, 1);
        break;
    default: readOperator();
    }
}

void Lexer::skipComment() {
    at_ += std::min(rest().find('\n'), rest().size());
}

void Lexer::skipContinuation() {
    const int size = peek(1) == '\r' ? 3 : 2;
    if (peek(1) == '\0')
        refuse("SyntaxError: unexpected EOF while parsing");
    if (peek(size - 1) != '\n')
        refuse("SyntaxError: unexpected character after line continuation character");
    at_ += size;
    ++lineNumber_;
}

void Lexer::push(Symbol symbol, const char* begin) {
    const size_t index = line_.tokens.size();
    if (index == maxTokensInLine)
        throw Unreadable(line_.tokens.front().line, Outline::Gap::TooLarge);
    if (isStray(previous_, symbol) && line_.strayOperand == 0)
        line_.strayOperand = index;
    if (!isBetween(symbol, Number, Minus))
        constantFrom_ = index + 1;
    if (symbol > Equals || symbol == Minus ||
        (symbol == Colon && (open_.empty() || line_.tokens[open_.back()].symbol != OpenBrace)))
        plainFrom_ = index + 1;
    line_.symbols[static_cast<size_t>(symbol)] = true;
    Token& token = line_.tokens.emplace_back();
    token.begin = begin;
    token.size = static_cast<quint32>(at_ - begin);
    token.line = lineNumber_;
    token.symbol = previous_ = symbol;
}

void Lexer::take(Symbol symbol, int size) {
    at_ += size;
    push(symbol, at_ - size);
}

void Lexer::open(Symbol symbol, int size) {
    if (open_.size() == Outline::maxDepth)
        throw Unreadable(lineNumber_, Outline::Gap::TooDeep);
    open_.push_back(line_.tokens.size());
    take(symbol, size);
}

void Lexer::close(Symbol symbol, const char* begin) {
    const size_t index = open_.back();
    Token& opening = line_.tokens[index];
    opening.extent = static_cast<quint32>(line_.tokens.size() - index);
    opening.isPlain = plainFrom_ <= index;
    opening.isConstant = constantFrom_ <= index;
    push(symbol, begin);
}

void Lexer::readClosingBracket() {
    if (open_.empty())
        refuse(QString("SyntaxError: unmatched '%1'").arg(*at_));
    const char opening = *line_.tokens[open_.back()].begin;
    if (*at_ != opening + (opening == '(' ? 1 : 2))
        refuse(QString("SyntaxError: closing parenthesis '%1' does not match opening parenthesis '%2'")
                   .arg(*at_)
                   .arg(opening));
    close(Close, at_++);
    open_.pop_back();
}

void Lexer::readWord() {
    const char* const begin = at_;
    const char* end = begin;
    unsigned roles = 0;
    for (; end < end_ && roleInWord(*end) != 0; ++end)
        roles |= roleInWord(*end);
    const std::string_view word(begin, end);
    if (end < end_ && (*end == '"' || *end == '\'') && isStringPrefix(word)) {
        readString();
        return;
    }
    if ((roles & foreignInWord) != 0)
        checkForeignWord(word);
    at_ = end;
    push(symbolOfWord(word), begin);
}

void Lexer::checkForeignWord(std::string_view word) const {
    checkText(word, {.isRaw = true}, lineNumber_);
    for (const char32_t character : QString::fromUtf8(QByteArrayView(word)).toStdU32String()) {
        if (isNeverInName(character))
            refuse(invalidCharacter(character));
    }
}

void Lexer::skipDigits() {
    while (isDigit(peek()) || peek() == '_')
        ++at_;
}

// A keyword may follow with no space, as in `1if x else 0`.
void Lexer::readNumber() {
    const char* const begin = at_;
    const auto nextIsOneOf = [this](std::string_view characters, int ahead = 0) {
        return std::ranges::find(characters, peek(ahead)) != characters.end();
    };
    if (peek() == '0' && nextIsOneOf("xXbBoO", 1) && !rest().starts_with("0or")) {
        const bool isHexadecimal = nextIsOneOf("xX", 1);
        at_ += 2;
        while (nextIsOneOf(isHexadecimal ? "0123456789_abcdefABCDEF" : "01234567_"))
            ++at_;
        push(Number, begin);
        return;
    }
    skipDigits();
    const std::string_view whole(begin, at_);
    if (peek() == '.') {
        ++at_;
        skipDigits();
    }
    if (nextIsOneOf("eE") && (isDigit(peek(1)) || (nextIsOneOf("+-", 1) && isDigit(peek(2))))) {
        at_ += 2;
        skipDigits();
    }
    if (nextIsOneOf("jJ"))
        ++at_;
    if (*begin == '0' && at_ == begin + whole.size() &&
        whole.find_first_not_of("0_") != std::string_view::npos)
        refuse("SyntaxError: leading zeros in decimal integer literals are not permitted; use an 0o prefix "
               "for octal integers");
    push(Number, begin);
}

void Lexer::readOperator() {
    const char character = *at_;
    const bool compares = character == '=' || character == '<' || character == '>' || character == '!';
    if (compares && peek(1) == '=') {
        take(Operator, 2);
        return;
    }
    constexpr std::string_view operators = "=*+-/<>%&|^@~";
    if (std::ranges::find(operators, character) == operators.end())
        refuse(invalidCharacter(static_cast<quint8>(character)));
    const bool isDoubled = peek(1) == character &&
                           (character == '*' || character == '/' || character == '<' || character == '>');
    const int size = isDoubled ? 2 : 1;
    if (character == '-' && peek(1) == '>')
        take(Arrow, 2);
    else if (peek(size) == '=')
        take(Augmented, size + 1);
    else
        take(symbolOfOperator(character, isDoubled), size);
}

} // namespace envscope::outlining
