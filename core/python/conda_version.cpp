#include "core/python/conda_version.h"

#include "core/python/cursor.h"

namespace envscope {
namespace {

using Atom = CondaVersion::Atom;
using Component = CondaVersion::Component;

std::optional<Atom> takeAtom(Cursor& cursor) {
    if (const QStringView digits = cursor.takeWhile(isAsciiDigit); !digits.isEmpty())
        return Atom{.number = Number(digits)};
    QStringView word = cursor.takeWhile([](QChar each) { return each == u'*'; });
    if (word.isEmpty())
        word = cursor.takeWhile([](QChar each) { return isAsciiLetter(each) || each == u'_'; });
    if (word.isEmpty())
        return std::nullopt;
    if (word == u"post")
        return Atom{.kind = Atom::Kind::Post};
    // In capitals, it comes before every other word.
    if (word == u"dev")
        return Atom{.kind = Atom::Kind::Word, .word = "DEV"};
    return Atom{.kind = Atom::Kind::Word, .word = word.toString()};
}

/// Empty if it does not parse.
QList<Component> parseComponents(QStringView dotted) {
    QList<Component> components;
    for (const QStringView part : dotted.split(u'.')) {
        Component component;
        Cursor cursor(part);
        while (const auto atom = takeAtom(cursor))
            component.append(*atom);
        if (component.isEmpty() || !cursor.atEnd())
            return {};
        // 1.1.a1 is 1.1.0a1.
        if (component.front().kind != Atom::Kind::Digits)
            component.prepend(Atom());
        components.append(component);
    }
    return components;
}

QString withDots(QStringView text) {
    return text.toString().replace(u'_', u'.');
}

/// A last underscore stays: OpenSSL's 1.1.1_ is meant to come before 1.1.1a.
QString mainWithDots(QStringView text) {
    if (text.endsWith(u'_'))
        return withDots(text.chopped(1)) + u'_';
    return withDots(text);
}

std::strong_ordering compareFirst(qsizetype count, const QList<Component>& left,
                                  const QList<Component>& right) {
    return comparePadded(left, right, count, [](const Component& one, const Component& other) {
        return comparePadded(one, other);
    });
}

std::strong_ordering compareAll(const QList<Component>& left, const QList<Component>& right) {
    return compareFirst(std::max(left.size(), right.size()), left, right);
}

bool hasPrefix(const QList<Component>& components, const QList<Component>& prefix) {
    const Component& wanted = prefix.back();
    const Component found = components.value(prefix.size() - 1);
    if (std::is_neq(compareFirst(prefix.size() - 1, components, prefix)) ||
        std::is_neq(comparePadded(found, wanted, wanted.size() - 1)))
        return false;
    const Atom last = found.value(wanted.size() - 1);
    if (wanted.back().kind == Atom::Kind::Word)
        return last.word.startsWith(wanted.back().word);
    return last == wanted.back();
}

} // namespace

std::strong_ordering CondaVersion::Atom::operator<=>(const Atom& other) const {
    if (kind != other.kind)
        return kind <=> other.kind;
    if (kind == Kind::Word)
        return word.compare(other.word) <=> 0;
    return number <=> other.number;
}

std::optional<CondaVersion> CondaVersion::parse(QStringView text) {
    CondaVersion version;
    version.text_ = text.trimmed().toString().toLower();
    // Hyphens may stand for underscores, but not beside them.
    if (!version.text_.contains(u'_'))
        version.text_.replace(u'-', u'_');

    Cursor cursor(version.text_);
    QStringView epoch = cursor.takeWhile(isAsciiDigit);
    if (epoch.isEmpty() || !cursor.take(u"!")) {
        epoch = {};
        cursor = Cursor(version.text_);
    }
    version.main_ = parseComponents(mainWithDots(cursor.takeUntil(u"+")));
    const bool hasLocal = cursor.take(u"+");
    if (hasLocal)
        version.local_ = parseComponents(withDots(cursor.rest()));
    if (version.main_.isEmpty() || (hasLocal && version.local_.isEmpty()))
        return std::nullopt;
    version.main_.prepend(Component{Atom{.number = Number(epoch)}});
    return version;
}

bool CondaVersion::startsWith(const CondaVersion& prefix) const {
    if (prefix.local_.isEmpty())
        return hasPrefix(main_, prefix.main_);
    return std::is_eq(compareAll(main_, prefix.main_)) && hasPrefix(local_, prefix.local_);
}

std::weak_ordering CondaVersion::operator<=>(const CondaVersion& other) const {
    const auto order = compareAll(main_, other.main_);
    if (std::is_neq(order))
        return order;
    return compareAll(local_, other.local_);
}

} // namespace envscope
