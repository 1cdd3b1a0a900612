#include "core/inventory/commented_json.h"

#include <algorithm>

namespace envscope {
namespace {

qsizetype lengthThrough(QByteArrayView text, QByteArrayView ending) {
    const qsizetype found = text.indexOf(ending, 2);
    return found < 0 ? text.size() : found + ending.size();
}

/// Of the comment that `text` starts with; 0 if it starts with none.
qsizetype commentLength(QByteArrayView text) {
    if (text.startsWith("//"))
        return lengthThrough(text, "\n");
    return text.startsWith("/*") ? lengthThrough(text, "*/") : 0;
}

/// Of the string that `text` starts with, or else of its first character.
qsizetype tokenLength(QByteArrayView text) {
    if (text.front() != '"')
        return 1;
    qsizetype last = 1;
    while (last < text.size() && text[last] != '"')
        last += text[last] == '\\' ? 2 : 1;
    return std::min(last + 1, text.size());
}

/// Neither Qt's parser nor nlohmann's takes trailing commas. They and the comments become spaces, so that an
/// error's position stays true.
QByteArray asPlainJson(QByteArray text) {
    qsizetype previous = 0;
    for (qsizetype at = 0; at < text.size();) {
        const QByteArrayView rest = QByteArrayView(text).sliced(at);
        if (const qsizetype length = commentLength(rest); length > 0) {
            std::fill_n(text.begin() + at, length, ' ');
            at += length;
            continue;
        }
        const char first = rest.front();
        const qsizetype length = tokenLength(rest);
        if ((first == '}' || first == ']') && text.at(previous) == ',')
            text[previous] = ' ';
        if (!QByteArrayView(" \t\r\n").contains(first))
            previous = at;
        at += length;
    }
    return text;
}

} // namespace

QJsonObject readCommentedJson(const Disk& disk, const QString& path) {
    const QByteArray json = asPlainJson(disk.readText(path).value_or(QString()).toUtf8());
    if (json.trimmed().isEmpty())
        return {};
    return disk.asJson(path, QString::fromUtf8(json)).value_or(QJsonObject());
}

} // namespace envscope
