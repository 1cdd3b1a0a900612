#include "core/python/conda_spec.h"

#include "core/python/cursor.h"

#include <QHash>

namespace envscope {
namespace {

using Fields = QHash<QString, QString>;

bool containsOneOf(QStringView text, QStringView characters) {
    return std::ranges::any_of(text, [&](QChar each) { return characters.contains(each); });
}

/// "=1.2" alone asks for a series, but "=1.2=build" for that version and no other.
QString withoutEqualsSign(const QString& versions, bool hasBuild) {
    Cursor cursor(versions);
    const qsizetype signs = cursor.takeWhile([](QChar each) { return each == u'='; }).size();
    QString rest = cursor.rest().toString();
    if (signs == 0 || rest.isEmpty())
        return versions;
    if (signs > 1 && !hasBuild)
        return rest;
    if (containsOneOf(rest, u"=,|"))
        return versions;
    if (hasBuild || rest.endsWith(u'*'))
        return rest;
    return rest + u'*';
}

/// Where the space or "=" before the build is, or -1. One that follows an operator belongs to the version.
qsizetype buildSeparatorIn(QStringView text) {
    qsizetype separator = -1;
    for (qsizetype at = text.size() - 2; at > 0 && !containsOneOf(text.sliced(at + 1, 1), u"-=,|<>~"); --at) {
        if ((text[at] == u' ' || text[at] == u'=') && !containsOneOf(text.sliced(at - 1, 1), u"=!|,<>~"))
            separator = at;
    }
    return separator;
}

/// What follows the name: ">=1.2", "1.2 py311_0" or "=1.2=py311_0".
Fields positionalFields(QStringView text) {
    Fields fields;
    if (const qsizetype separator = buildSeparatorIn(text); separator >= 0) {
        fields["build"] = text.sliced(separator + 1).trimmed().toString();
        text.truncate(separator);
    }
    if (!text.isEmpty())
        fields["version"] = withoutEqualsSign(text.toString().remove(u' '), fields.contains("build"));
    return fields;
}

/// Empty if there is none, or if it is not closed.
QStringView takeValue(Cursor& cursor) {
    const QStringView opening = cursor.rest().left(1);
    if (!cursor.takeOneOf(u"'\"["))
        return cursor.takeUntil(u", ]");
    const QStringView closing = opening == u"[" ? QStringView(u"]") : opening;
    const QStringView value = cursor.takeUntil(closing);
    if (!cursor.take(closing))
        return {};
    return value;
}

/// Reads "[key=value, key='value']", which must be the last thing.
std::optional<Fields> takeBracketedFields(Cursor& cursor) {
    Fields fields;
    if (!cursor.take(u"["))
        return fields;
    while (!cursor.take(u"]")) {
        const QString key = cursor.takeWhile(isNameCharacter).toString();
        if (key.isEmpty() || !cursor.take(u"="))
            return std::nullopt;
        const QString value = takeValue(cursor).toString();
        if (value.isEmpty())
            return std::nullopt;
        fields[key] = key == u"version" ? withoutEqualsSign(value, false) : value;
        cursor.takeWhile([](QChar each) { return each == u',' || each == u' '; });
    }
    if (!cursor.atEnd())
        return std::nullopt;
    return fields;
}

} // namespace

std::optional<CondaSpec> CondaSpec::parse(QStringView text) {
    Cursor cursor(Cursor(text).takeUntil(u"#").trimmed());
    const QStringView front = cursor.takeUntil(u"[");
    const auto bracketed = takeBracketedFields(cursor);
    if (!bracketed || bracketed->contains("when") || front.contains(u" if "))
        return std::nullopt;

    Cursor afterChannel(front.sliced(front.lastIndexOf(u':') + 1));
    const QStringView package = afterChannel.takeUntil(u" =<>!~");
    if (package.isEmpty() || !std::ranges::all_of(package, isNameCharacter))
        return std::nullopt;
    Fields fields = positionalFields(afterChannel.rest().trimmed());
    fields.insert(*bracketed);

    CondaSpec spec;
    spec.text_ = text.trimmed().toString();
    spec.name_ = package.toString().toLower();
    spec.versions_ = parseCondaVersions(fields.value("version", "*"));
    spec.builds_ = parseCondaPattern(fields.value("build", "*"));
    if (!spec.versions_ || !spec.builds_)
        return std::nullopt;
    return spec;
}

bool CondaSpec::matches(const QString& version, const QString& build) const {
    return versions_(version) && builds_(build);
}

} // namespace envscope
