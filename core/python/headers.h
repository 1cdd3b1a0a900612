#pragma once

#include <QStringList>

namespace envscope {

/// How much of a metadata file is read. Parsed, it can take a hundred times as much memory.
constexpr qsizetype maxMetadataBytes = qsizetype{1} << 20;

/// The "Name: value" lines that METADATA, PKG-INFO and WHEEL start with, in the form of an e-mail's.
class Headers {
public:
    /// Stops at the first line that is no header, as Python does, and never looks at the description.
    explicit Headers(const QByteArray& file);

    /// Letter case does not matter in `name`. A folded value comes as one line.
    QStringList values(QByteArrayView name) const;
    /// The first, or empty.
    QString value(QByteArrayView name) const { return values(name).value(0); }

private:
    struct Field {
        QByteArray name;
        QByteArray value;
    };

    QList<Field> fields_;
};

/// Editors on Windows put this mark in front of UTF-8.
QByteArrayView withoutByteOrderMark(QByteArrayView file);
/// The whole lines within `maxMetadataBytes`, without that mark.
QByteArrayView metadataLines(QByteArrayView file);

} // namespace envscope
