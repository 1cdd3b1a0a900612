#include "core/machine/code_page.h"

#include <QStringDecoder>

#include <algorithm>

namespace envscope {
namespace {

std::optional<QString> decodeUtf8(QByteArrayView bytes) {
    QStringDecoder decoder(QStringConverter::Utf8,
                           QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom);
    QString text = decoder(bytes);
    if (decoder.hasError())
        return std::nullopt;
    return text;
}

bool hasOneByteForEachLetter(int codePage) {
    return codePage == 874 || (codePage >= 1250 && codePage <= 1258);
}

} // namespace

std::optional<QString> decodeStrictly(QByteArrayView bytes, int codePage) {
    if (std::ranges::all_of(bytes, [](char byte) { return static_cast<uchar>(byte) < 0x80; }))
        return QString::fromLatin1(bytes);
    if (codePage == utf8CodePage)
        return decodeUtf8(bytes);
    std::optional<QString> text = decodeLocally(bytes, codePage);
    // Windows turns the bytes that these leave undefined into control characters, and Python refuses them.
    const auto isControl = [](QChar letter) { return letter.unicode() >= 0x80 && letter.unicode() < 0xa0; };
    if (text && hasOneByteForEachLetter(codePage) && std::ranges::any_of(std::as_const(*text), isControl))
        return std::nullopt;
    return text;
}

} // namespace envscope
