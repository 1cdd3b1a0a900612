#include "core/python/metadata.h"

#include "core/python/cursor.h"
#include "core/python/headers.h"
#include "core/python/name.h"

namespace envscope {
namespace {

// A heading is evaluated again for each line below it, so their product needs a bound.
constexpr qsizetype maxHeadingLength = 1000;
constexpr qsizetype maxEggRequirements = 2000;

struct EggSection {
    std::optional<Marker> condition;
    bool isReadable = true;
};

std::optional<Marker> combined(const std::optional<Marker>& first, const std::optional<Marker>& second) {
    if (first && second)
        return Marker::both(*first, *second);
    return first ? first : second;
}

EggSection parseHeading(QStringView heading) {
    if (heading.size() > maxHeadingLength)
        return {.isReadable = false};
    Cursor cursor(heading);
    const QStringView extra = cursor.takeUntil(u":").trimmed();
    EggSection section;
    if (cursor.take(u":") && !cursor.atEnd()) {
        section.condition = Marker::parse(cursor.rest());
        section.isReadable = section.condition.has_value();
    }
    if (!extra.isEmpty())
        section.condition = combined(section.condition, Marker::forExtra(extra));
    return section;
}

} // namespace

Metadata parseMetadata(const QByteArray& file) {
    const Headers headers(file);
    Metadata metadata{.name = headers.value("Name"), .version = headers.value("Version")};
    metadata.requiresPython = SpecifierSet::parse(headers.value("Requires-Python")).value_or(SpecifierSet());
    for (const QString& line : headers.values("Requires-Dist")) {
        if (const auto requirement = Requirement::parse(line))
            metadata.requirements.append(*requirement);
        else
            metadata.unreadable.append(line);
    }
    for (const QString& extra : headers.values("Provides-Extra"))
        metadata.extras.append(normalName(extra));
    return metadata;
}

QList<Requirement> parseEggRequirements(const QByteArray& file) {
    const QString text = QString::fromUtf8(metadataLines(file));
    QList<Requirement> requirements;
    EggSection section;
    for (const QStringView untrimmed : QStringView(text).split(u'\n')) {
        if (requirements.size() == maxEggRequirements)
            break;
        const QStringView line = untrimmed.trimmed();
        if (line.startsWith(u'[') && line.endsWith(u']')) {
            section = parseHeading(line.sliced(1).chopped(1));
        } else if (auto requirement = Requirement::parse(line); requirement && section.isReadable) {
            requirement->marker = combined(requirement->marker, section.condition);
            requirements.append(*requirement);
        }
    }
    return requirements;
}

} // namespace envscope
