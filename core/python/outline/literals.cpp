#include "core/python/outline/literals.h"

#include <algorithm>
#include <charconv>

namespace envscope::outlining {
namespace {

int baseOf(std::string_view literal) {
    switch (literal.size() > 2 ? literal[1] | 0x20 : 0) {
    case 'x': return 16;
    case 'o': return 8;
    case 'b': return 2;
    default: return 10;
    }
}

/// Takes up to `maxDigits` off the front of `text`.
bool appendNumbered(std::string& value, std::string_view& text, size_t maxDigits, int base) {
    quint32 code = 0;
    const std::string_view digits = text.substr(0, maxDigits);
    const char* const end = std::from_chars(digits.data(), digits.data() + digits.size(), code, base).ptr;
    text.remove_prefix(static_cast<size_t>(end - text.data()));
    const char32_t character = code;
    if (character > QChar::LastValidCodePoint || QChar::isSurrogate(character))
        return false;
    value += QStringView(QChar::fromUcs4(character)).toUtf8().toStdString();
    return true;
}

/// Takes what follows a backslash off the front of `text`.
bool appendEscape(std::string& value, std::string_view& text) {
    constexpr std::string_view letters = "\\'\"abfnrtv";
    constexpr std::string_view meanings = "\\'\"\a\b\f\n\r\t\v";
    if (text.starts_with('\r'))
        text.remove_prefix(1);
    const char letter = text.empty() ? '\0' : text.front();
    if (letter >= '0' && letter <= '7')
        return appendNumbered(value, text, 3, 8);
    if (const size_t kind = std::string_view("xuU").find(letter); kind != std::string_view::npos) {
        text.remove_prefix(1);
        return appendNumbered(value, text, size_t{2} << kind, 16);
    }
    if (const size_t index = letters.find(letter); index != std::string_view::npos) {
        value += meanings[index];
        text.remove_prefix(1);
    } else if (letter == '\n') {
        text.remove_prefix(1);
    } else {
        value += '\\';
    }
    return letter != 'N';
}

} // namespace

std::optional<qint32> integerOf(std::string_view literal) {
    const int base = baseOf(literal);
    std::string digits(literal.substr(base == 10 ? 0 : 2));
    std::erase(digits, '_');
    qint32 number = 0;
    const char* const end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, number, base);
    return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

bool appendValue(std::string& value, std::string_view text, const Quoting& quoting) {
    while (!text.empty()) {
        const char character = text.front();
        text.remove_prefix(1);
        if (character == '\\' && !quoting.isRaw) {
            if (!appendEscape(value, text))
                return false;
        } else if (character != '\r') {
            value += character;
            if (quoting.isFormatted && (character == '{' || character == '}') && text.starts_with(character))
                text.remove_prefix(1);
        }
    }
    return true;
}

} // namespace envscope::outlining
