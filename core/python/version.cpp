#include "core/python/version.h"

#include "core/python/cursor.h"

#include <tuple>

namespace envscope {
namespace {

constexpr QStringView separators = u"-_.";

bool isNumeric(QStringView text) {
    return std::ranges::all_of(text, isAsciiDigit);
}

/// Moves only if `before`, digits and `after` all come next.
std::optional<Number> takeNumber(Cursor& cursor, QStringView before, QStringView after = {}) {
    Cursor ahead = cursor;
    if (!ahead.take(before))
        return std::nullopt;
    const QStringView digits = ahead.takeWhile(isAsciiDigit);
    if (digits.isEmpty() || !ahead.take(after))
        return std::nullopt;
    cursor = ahead;
    return Number(digits);
}

/// A part such as ".post1" or "-beta". A spelling must come before any shorter one that it starts with.
std::optional<Number> takeLabelled(Cursor& cursor, std::initializer_list<QStringView> spellings) {
    Cursor ahead = cursor;
    ahead.takeOneOf(separators);
    if (std::ranges::none_of(spellings, [&](QStringView spelling) { return ahead.take(spelling); }))
        return std::nullopt;
    ahead.takeOneOf(separators);
    Number number(ahead.takeWhile(isAsciiDigit));
    cursor = ahead;
    return number;
}

std::optional<QStringList> takeLocal(Cursor& cursor) {
    QStringList parts;
    for (bool hasMore = cursor.take(u"+"); hasMore; hasMore = cursor.takeOneOf(separators)) {
        const QStringView part = cursor.takeWhile(isAsciiLetterOrDigit);
        if (part.isEmpty())
            return std::nullopt;
        parts.append(isNumeric(part) ? Number(part).toString() : part.toString());
    }
    return parts;
}

/// Any number comes after any word.
std::strong_ordering compareLocalPart(const QString& left, const QString& right) {
    if (isNumeric(left) != isNumeric(right))
        return isNumeric(left) ? std::strong_ordering::greater : std::strong_ordering::less;
    if (isNumeric(left))
        return Number(left) <=> Number(right);
    return left.compare(right) <=> 0;
}

} // namespace

std::optional<Version> Version::parse(QStringView text) {
    // By way of Latin-1, since the lower case of the Kelvin sign would pass for a "k".
    const QString lower = QString::fromLatin1(text.trimmed().toLatin1().toLower());
    Cursor cursor(lower);
    cursor.take(u"v");

    Version version;
    version.epoch_ = takeNumber(cursor, {}, u"!").value_or(Number());
    version.release_.clear();
    for (auto number = takeNumber(cursor, {}); number; number = takeNumber(cursor, u"."))
        version.release_.append(*number);

    const auto takeStage = [&](Stage stage, std::initializer_list<QStringView> spellings) {
        if (version.stage_ != Stage::Final)
            return;
        if (const auto number = takeLabelled(cursor, spellings)) {
            version.stage_ = stage;
            version.stageNumber_ = *number;
        }
    };
    takeStage(Stage::Alpha, {u"alpha", u"a"});
    takeStage(Stage::Beta, {u"beta", u"b"});
    takeStage(Stage::Candidate, {u"preview", u"pre", u"rc", u"c"});

    version.post_ = takeNumber(cursor, u"-");
    if (!version.post_)
        version.post_ = takeLabelled(cursor, {u"post", u"rev", u"r"});
    version.dev_ = takeLabelled(cursor, {u"dev"});

    const auto localParts = takeLocal(cursor);
    if (version.release_.isEmpty() || !localParts || !cursor.atEnd())
        return std::nullopt;
    version.local_ = *localParts;
    return version;
}

QString Version::toString() const {
    QStringList numbers;
    for (const Number& number : release_)
        numbers.append(number.toString());
    QString text = numbers.join(u'.');
    if (epoch_ != Number())
        text.prepend(epoch_.toString() + u'!');
    switch (stage_) {
    case Stage::Alpha: text += "a" + stageNumber_.toString(); break;
    case Stage::Beta: text += "b" + stageNumber_.toString(); break;
    case Stage::Candidate: text += "rc" + stageNumber_.toString(); break;
    default: break;
    }
    if (post_)
        text += ".post" + post_->toString();
    if (dev_)
        text += ".dev" + dev_->toString();
    if (hasLocal())
        text += u'+' + local();
    return text;
}

Version Version::withoutLocal() const {
    Version version = *this;
    version.local_ = {};
    return version;
}

Version Version::withoutPost() const {
    Version version = withoutLocal();
    version.post_.reset();
    version.dev_.reset();
    return version;
}

Version Version::firstDevelopment() const {
    Version version = withoutLocal();
    version.dev_ = Number();
    return version;
}

bool Version::sharesRelease(const Version& other, qsizetype count) const {
    return epoch_ == other.epoch_ && std::is_eq(comparePadded(release_, other.release_, count));
}

/// 1.0.dev1 comes before 1.0a1, though 1.0.post1.dev1 does not.
Version::Stage Version::stageInOrder() const {
    if (stage_ == Stage::Final && dev_ && !post_)
        return Stage::Development;
    return stage_;
}

std::weak_ordering Version::operator<=>(const Version& other) const {
    if (epoch_ != other.epoch_)
        return epoch_ <=> other.epoch_;
    if (const auto order = comparePadded(release_, other.release_); std::is_neq(order))
        return order;
    const auto suffixes = [](const Version& version) {
        return std::tuple(version.stageInOrder(), version.stageNumber_, version.post_, !version.dev_,
                          version.dev_);
    };
    if (const auto order = suffixes(*this) <=> suffixes(other); std::is_neq(order))
        return order;
    return std::lexicographical_compare_three_way(local_.begin(), local_.end(), other.local_.begin(),
                                                  other.local_.end(), compareLocalPart);
}

} // namespace envscope
