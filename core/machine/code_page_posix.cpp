#include "core/machine/code_page.h"

#include <iconv.h>

#include <cstdint>

namespace envscope {

std::optional<QString> decodeLocally(QByteArrayView bytes, int codePage) {
    const QByteArray name = "CP" + QByteArray::number(codePage);
    iconv_t converter = iconv_open("UTF-8", name.constData());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return QString::fromLatin1(bytes);
    QByteArray input = bytes.toByteArray();
    QByteArray output(input.size() * 4, Qt::Uninitialized);
    char* from = input.data();
    char* to = output.data();
    auto unread = static_cast<size_t>(input.size());
    auto room = static_cast<size_t>(output.size());
    iconv(converter, &from, &unread, &to, &room);
    // Some converters hold a letter back, in case an accent follows.
    iconv(converter, nullptr, nullptr, &to, &room);
    iconv_close(converter);
    if (unread > 0)
        return std::nullopt;
    return QString::fromUtf8(output.constData(), to - output.constData());
}

} // namespace envscope
