#include "core/python/requirement.h"

#include "core/python/cursor.h"
#include "core/python/name.h"

namespace envscope {
namespace {

/// Empty if there is none. Blanks around it are skipped.
QStringView takeName(Cursor& cursor) {
    cursor.skipBlanks();
    const QStringView name = cursor.takeWhile(isNameCharacter);
    cursor.skipBlanks();
    if (name.isEmpty() || !isAsciiLetterOrDigit(name.front()) || !isAsciiLetterOrDigit(name.back()))
        return {};
    return name;
}

std::optional<QStringList> takeExtras(Cursor& cursor) {
    QStringList extras;
    if (!cursor.take(u"["))
        return extras;
    cursor.skipBlanks();
    while (!cursor.take(u"]")) {
        if (!extras.isEmpty() && !cursor.take(u","))
            return std::nullopt;
        const QStringView extra = takeName(cursor);
        if (extra.isEmpty())
            return std::nullopt;
        extras.append(normalName(extra));
    }
    extras.removeDuplicates();
    cursor.skipBlanks();
    return extras;
}

/// Within a requirement, only the last comma may lack a clause.
bool lacksClause(QStringView specifier) {
    QList<QStringView> clauses = specifier.split(u',');
    clauses.removeLast();
    return std::ranges::any_of(clauses, [](QStringView clause) { return clause.trimmed().isEmpty(); });
}

std::optional<SpecifierSet> takeSpecifier(Cursor& cursor) {
    const bool isEnclosed = cursor.take(u"(");
    const QStringView text = cursor.takeUntil(u";)");
    if (isEnclosed != cursor.take(u")") || lacksClause(text))
        return std::nullopt;
    return SpecifierSet::parse(text);
}

} // namespace

std::optional<Requirement> Requirement::parse(QStringView text) {
    Cursor cursor(text);
    Requirement requirement{.name = takeName(cursor).toString()};
    const auto chosenExtras = takeExtras(cursor);
    if (requirement.name.isEmpty() || !chosenExtras)
        return std::nullopt;
    requirement.extras = *chosenExtras;

    if (cursor.take(u"@")) {
        cursor.skipBlanks();
        // A URL may hold a semicolon, so only a blank ends it.
        requirement.url = cursor.takeUntil(u" \t").toString();
        if (requirement.url.isEmpty())
            return std::nullopt;
    } else if (const auto versions = takeSpecifier(cursor)) {
        requirement.specifier = *versions;
    } else {
        return std::nullopt;
    }

    cursor.skipBlanks();
    if (cursor.atEnd())
        return requirement;
    if (cursor.take(u";"))
        requirement.marker = Marker::parse(cursor.rest());
    if (!requirement.marker)
        return std::nullopt;
    return requirement;
}

QString Requirement::toString() const {
    QString text = name;
    if (!extras.isEmpty())
        text += u'[' + extras.join(u',') + u']';
    if (url.isEmpty())
        text += specifier.toString();
    else
        text += " @ " + url;
    // Without the space, the semicolon would be part of the address.
    if (marker && !url.isEmpty())
        text += u' ';
    if (marker)
        text += "; " + marker->toString();
    return text;
}

} // namespace envscope
