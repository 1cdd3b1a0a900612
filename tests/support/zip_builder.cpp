#include "tests/support/zip_builder.h"

namespace envscope::test {
namespace {

QByteArray number(qint64 value, int width) {
    QByteArray bytes;
    for (int index = 0; index < width; ++index)
        bytes.append(static_cast<char>(value >> (8 * index)));
    return bytes;
}

quint32 checksumOf(const QByteArray& bytes) {
    quint32 sum = 0xffffffff;
    for (const char byte : bytes) {
        sum ^= static_cast<uchar>(byte);
        for (int bit = 0; bit < 8; ++bit)
            sum = (sum >> 1) ^ ((sum & 1) * 0xedb88320);
    }
    return ~sum;
}

/// Without the length, header and checksum that Qt and zlib put around it.
QByteArray deflated(const QByteArray& bytes) {
    if (bytes.isEmpty())
        return number(3, 2);
    return qCompress(bytes).mid(6).chopped(4);
}

} // namespace

QByteArray zipOf(const QMap<QString, QByteArray>& files) {
    QByteArray members;
    QByteArray directory;
    for (auto file = files.begin(); file != files.end(); ++file) {
        const QByteArray name = file.key().toUtf8();
        const QByteArray packed = deflated(file.value());
        const QByteArray facts = number(20, 2) + number(0x800, 2) + number(8, 2) + number(0x210000, 4) +
                                 number(checksumOf(file.value()), 4) + number(packed.size(), 4) +
                                 number(file->size(), 4) + number(name.size(), 2) + number(0, 2);
        directory += "PK\1\2" + number(20, 2) + facts + QByteArray(10, '\0') + number(members.size(), 4) + name;
        members += "PK\3\4" + facts + name + packed;
    }
    return members + directory + "PK\5\6" + number(0, 4) + number(files.size(), 2).repeated(2) +
           number(directory.size(), 4) + number(members.size(), 4) + number(0, 2);
}

} // namespace envscope::test
