#include "core/python/headers.h"

#include <algorithm>

namespace envscope {
namespace {

QByteArrayView takeLine(QByteArrayView& rest) {
    const auto* end = std::ranges::find_if(rest, [](char each) { return each == '\n' || each == '\r'; });
    const QByteArrayView line(rest.begin(), end);
    rest = rest.sliced(line.size());
    if (rest.startsWith('\r'))
        rest = rest.sliced(1);
    if (rest.startsWith('\n'))
        rest = rest.sliced(1);
    return line;
}

bool isFieldName(QByteArrayView name) {
    return std::ranges::all_of(name, [](char each) { return each > ' ' && each <= '~'; });
}

} // namespace

Headers::Headers(const QByteArray& file) {
    QByteArrayView rest = metadataLines(file);
    while (!rest.isEmpty()) {
        const QByteArrayView line = takeLine(rest);
        if (line.startsWith(' ') || line.startsWith('\t')) {
            if (!fields_.isEmpty())
                fields_.back().value.append(line);
            continue;
        }
        const qsizetype colon = line.indexOf(':');
        if (colon < 0 || !isFieldName(line.first(colon)))
            break;
        fields_.append({line.first(colon).toByteArray(), line.sliced(colon + 1).toByteArray()});
    }
}

QStringList Headers::values(QByteArrayView name) const {
    QStringList found;
    for (const Field& field : fields_) {
        if (field.name.compare(name, Qt::CaseInsensitive) == 0)
            found.append(QString::fromUtf8(field.value).trimmed());
    }
    return found;
}

QByteArrayView withoutByteOrderMark(QByteArrayView file) {
    return file.startsWith("\xef\xbb\xbf") ? file.sliced(3) : file;
}

QByteArrayView metadataLines(QByteArrayView file) {
    if (file.size() > maxMetadataBytes)
        file.truncate(file.first(maxMetadataBytes).lastIndexOf('\n') + 1);
    return withoutByteOrderMark(file);
}

} // namespace envscope
