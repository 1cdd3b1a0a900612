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

} // namespace

ApiSetSchema::ApiSetSchema(const PeImage& image) {
    const auto schema = image.section(".apiset");
    if (!schema || schema->u32(0) != knownVersion)
        throw InputError(Message::tr("It holds no API set map of Windows 10 or later."));
    const ByteReader entries = schema->slice(schema->u32(16), schema->u32(12) * entrySize);
    for (quint64 offset = 0; offset < entries.size(); offset += entrySize) {
        // The first value is the default. Further ones apply only to importers within Windows.
        const bool hasValue = entries.u32(offset + 20) != 0;
        targets_.insert(contractOf(textAt(*schema, entries.from(offset + 4))),
                        hasValue ? textAt(*schema, schema->from(entries.u32(offset + 16)).from(12))
                                 : QString());
    }
}

bool ApiSetSchema::isApiSetName(const QString& name) {
    return name.startsWith(u"api-", Qt::CaseInsensitive) || name.startsWith(u"ext-", Qt::CaseInsensitive);
}

std::optional<QString> ApiSetSchema::targetOf(const QString& name) const {
    const auto target = targets_.constFind(contractOf(name));
    return target == targets_.cend() ? std::nullopt : std::optional(*target);
}

} // namespace envscope
