#include "core/binary/api_set_schema.h"

#include <QStringDecoder>

namespace envscope {
namespace {

constexpr quint32 knownVersion = 6;
constexpr quint64 entrySize = 24;
constexpr quint32 maxNameBytes = 512;

/// The UTF-16 text that a pair of fields, offset and byte length, points to.
QString textAt(const ByteReader& schema, const ByteReader& fields) {
    const ByteReader text = schema.slice(fields.u32(0), qMin(fields.u32(4), maxNameBytes));
    return QStringDecoder(QStringConverter::Utf16LE)(text.bytes());
}

/// Windows ignores the last number of a name, and with it the extension.
QString contractOf(const QString& name) {
    return name.left(name.lastIndexOf(u'-')).toLower();
}

/// The first value of an entry. Further ones apply only to importers within Windows.
QString defaultTarget(const ByteReader& schema, const ByteReader& entry) {
    if (entry.u32(20) == 0)
        return {};
    return textAt(schema, schema.from(entry.u32(16)).from(12));
}

} // namespace

ApiSetSchema::ApiSetSchema(const PeImage& image) {
    const auto schema = image.section(".apiset");
    if (!schema || schema->u32(0) != knownVersion)
        throw InputError(Message::tr("It holds no API set map of Windows 10 or later."));
    const ByteReader entries = schema->slice(schema->u32(16), schema->u32(12) * entrySize);
    for (quint64 offset = 0; offset < entries.size(); offset += entrySize) {
        targets_.insert(contractOf(textAt(*schema, entries.from(offset + 4))),
                        defaultTarget(*schema, entries.from(offset)));
    }
}

bool ApiSetSchema::isApiSetName(const QString& name) {
    return name.startsWith(u"api-", Qt::CaseInsensitive) || name.startsWith(u"ext-", Qt::CaseInsensitive);
}

std::optional<QString> ApiSetSchema::targetOf(const QString& name) const {
    const auto target = targets_.constFind(contractOf(name));
    if (target == targets_.cend())
        return std::nullopt;
    return *target;
}

} // namespace envscope
