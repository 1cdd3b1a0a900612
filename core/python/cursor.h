#pragma once

#include <QStringView>

#include <algorithm>

namespace envscope {

inline bool isAsciiDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

inline bool isAsciiLetter(QChar character) {
    return (character >= u'a' && character <= u'z') || (character >= u'A' && character <= u'Z');
}

inline bool isAsciiLetterOrDigit(QChar character) {
    return isAsciiLetter(character) || isAsciiDigit(character);
}

/// What a name of a package or an extra is made of.
inline bool isNameCharacter(QChar character) {
    return isAsciiLetterOrDigit(character) || character == u'-' || character == u'_' || character == u'.';
}

inline bool isBlank(QChar character) {
    return character == u' ' || character == u'\t';
}

/// The text that a parser has yet to read. A copy is a place to go back to.
class Cursor {
public:
    explicit Cursor(QStringView text) : rest_(text) {}

    QStringView rest() const { return rest_; }
    bool atEnd() const { return rest_.isEmpty(); }

    /// Moves past `word` if it comes next.
    bool take(QStringView word) {
        if (!rest_.startsWith(word))
            return false;
        rest_ = rest_.sliced(word.size());
        return true;
    }

    bool takeOneOf(QStringView characters) {
        return !atEnd() && characters.contains(rest_.front()) && take(rest_.first(1));
    }

    template <typename Predicate>
    QStringView takeWhile(Predicate belongs) {
        const QStringView taken(rest_.begin(), std::ranges::find_if_not(rest_, belongs));
        rest_ = rest_.sliced(taken.size());
        return taken;
    }

    /// Stops before the first of these characters, or at the end.
    QStringView takeUntil(QStringView characters) {
        return takeWhile([&](QChar character) { return !characters.contains(character); });
    }

    void skipBlanks() { takeWhile(isBlank); }

private:
    QStringView rest_;
};

} // namespace envscope
