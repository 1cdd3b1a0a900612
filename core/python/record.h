#pragma once

#include <QList>
#include <QString>

namespace envscope {

/// One installed file in a package's RECORD.
struct RecordRow {
    /// As written: usually relative to site-packages, with forward slashes.
    QString path;
    /// Such as "sha256=" and the digest in URL-safe Base64, or empty.
    QString hash;
    /// -1 if none is recorded.
    qint64 size = -1;

    bool operator==(const RecordRow& other) const = default;
};

constexpr qsizetype maxRecordRows = 1'000'000;

/// Rows without a path are left out, and so are those past `maxRecordRows`.
QList<RecordRow> parseRecord(const QByteArray& file);

} // namespace envscope
