#include "core/python/conda_constraint.h"

#include "core/python/conda_version.h"
#include "core/python/cursor.h"

#include <QRegularExpression>

namespace envscope {
namespace {

/// `pieces` are what lies around the stars, so there are at least two.
bool matchesGlob(QStringView text, const QStringList& pieces) {
    if (!text.startsWith(pieces.front()))
        return false;
    text = text.sliced(pieces.front().size());
    for (const QString& piece : pieces.sliced(1, pieces.size() - 2)) {
        const qsizetype at = text.indexOf(piece);
        if (at < 0)
            return false;
        text = text.sliced(at + piece.size());
    }
    return text.endsWith(pieces.back());
}

using Relation = bool (*)(const CondaVersion& version, const CondaVersion& bound);

template <typename Compare>
bool isOrdered(const CondaVersion& version, const CondaVersion& bound) {
    return Compare()(version, bound);
}

bool isInSeries(const CondaVersion& version, const CondaVersion& series) {
    return version.startsWith(series);
}

bool isOutsideSeries(const CondaVersion& version, const CondaVersion& series) {
    return !version.startsWith(series);
}

CondaConstraint related(Relation relation, QStringView boundText) {
    const auto parsed = CondaVersion::parse(boundText);
    if (!parsed)
        return nullptr;
    return [relation, bound = *parsed](const QString& text) {
        const auto version = CondaVersion::parse(text);
        return version && relation(*version, bound);
    };
}

CondaConstraint joined(QChar joint, QList<CondaConstraint> members) {
    if (!std::ranges::all_of(members, [](const CondaConstraint& member) { return member != nullptr; }))
        return nullptr;
    if (members.size() == 1)
        return members.front();
    return [joint, members = std::move(members)](const QString& text) {
        const auto allows = [&](const CondaConstraint& member) { return member(text); };
        if (joint == u',')
            return std::ranges::all_of(members, allows);
        return std::ranges::any_of(members, allows);
    };
}

CondaConstraint parseComparison(QStringView sign, QStringView bound) {
    // Old recipes write ">=1.2.*", where the star means nothing.
    const bool hasStar = bound.endsWith(u".*");
    if (hasStar)
        bound.chop(2);
    if (sign == u"=")
        return related(isInSeries, bound);
    if (sign == u"==")
        return related(isOrdered<std::equal_to<>>, bound);
    if (sign == u"!=")
        return related(hasStar ? isOutsideSeries : isOrdered<std::not_equal_to<>>, bound);
    if (sign == u"<")
        return related(isOrdered<std::less<>>, bound);
    if (sign == u"<=")
        return related(isOrdered<std::less_equal<>>, bound);
    if (sign == u">")
        return related(isOrdered<std::greater<>>, bound);
    if (sign == u">=")
        return related(isOrdered<std::greater_equal<>>, bound);
    if (sign != u"~=" || hasStar || !bound.contains(u'.'))
        return nullptr;
    return joined(u',', {related(isOrdered<std::greater_equal<>>, bound),
                         related(isInSeries, bound.first(bound.lastIndexOf(u'.')))});
}

QStringView withoutTrailing(QChar unwanted, QStringView text) {
    while (text.endsWith(unwanted))
        text.chop(1);
    return text;
}

CondaConstraint parseClause(QStringView text) {
    Cursor cursor(text);
    const QStringView sign =
        cursor.takeWhile([](QChar each) { return QStringView(u"=<>!~").contains(each); });
    if (!sign.isEmpty())
        return parseComparison(sign, cursor.rest());
    const QStringView stem = withoutTrailing(u'*', text);
    if (text == u"*" || stem.contains(u'*'))
        return parseCondaPattern(text);
    if (text.endsWith(u'*'))
        return related(isInSeries, withoutTrailing(u'.', stem));
    return related(isOrdered<std::equal_to<>>, text);
}

CondaConstraint takeAlternatives(Cursor& cursor, int depth);

CondaConstraint takeClauseOrGroup(Cursor& cursor, int depth) {
    cursor.skipBlanks();
    if (cursor.rest().startsWith(u'^')) {
        const QString expression = cursor.takeUntil(u"$").toString() + u'$';
        if (!cursor.take(u"$"))
            return nullptr;
        return parseCondaPattern(expression);
    }
    if (!cursor.take(u"("))
        return parseClause(cursor.takeUntil(u"()|,").trimmed());
    if (depth == maxCondaNesting)
        return nullptr;
    CondaConstraint group = takeAlternatives(cursor, depth + 1);
    if (!cursor.take(u")"))
        return nullptr;
    return group;
}

template <typename TakeMember>
CondaConstraint takeJoined(Cursor& cursor, QStringView joint, TakeMember takeMember) {
    QList<CondaConstraint> members;
    do {
        members.append(takeMember());
        cursor.skipBlanks();
    } while (members.back() && cursor.take(joint));
    return joined(joint.front(), members);
}

CondaConstraint takeAlternatives(Cursor& cursor, int depth) {
    return takeJoined(cursor, u"|", [&] {
        return takeJoined(cursor, u",", [&] { return takeClauseOrGroup(cursor, depth); });
    });
}

} // namespace

CondaConstraint parseCondaVersions(QStringView text) {
    Cursor cursor(text);
    CondaConstraint constraint = takeAlternatives(cursor, 0);
    if (!cursor.atEnd())
        return nullptr;
    return constraint;
}

CondaConstraint parseCondaPattern(QStringView text) {
    const QString pattern = text.toString();
    if (pattern.startsWith(u'^') && pattern.endsWith(u'$')) {
        const QRegularExpression expression(pattern);
        if (!expression.isValid())
            return nullptr;
        return [expression](const QString& found) { return expression.match(found).capturedStart() == 0; };
    }
    if (pattern.contains(u'*'))
        return [pieces = pattern.split(u'*')](const QString& found) { return matchesGlob(found, pieces); };
    return [pattern](const QString& found) { return found == pattern; };
}

} // namespace envscope
