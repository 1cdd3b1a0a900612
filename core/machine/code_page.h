#pragma once

#include <QByteArrayView>
#include <QString>

#include <optional>

namespace envscope {

constexpr int utf8CodePage = 65001;

/// Decodes as strictly as Python's codec for a Windows code page: nothing if a byte has no meaning there. A
/// byte order mark stays in the text.
std::optional<QString> decodeStrictly(QByteArrayView bytes, int codePage);

/// The converter of the computer that EnvScope runs on, since Qt has none without ICU. A code page that it
/// lacks is read as Latin-1, which refuses nothing.
std::optional<QString> decodeLocally(QByteArrayView bytes, int codePage);

} // namespace envscope
