#include "core/machine/code_page.h"

#include <windows.h>

#include <string>

namespace envscope {

std::optional<QString> decodeLocally(QByteArrayView bytes, int codePage) {
    const auto page = static_cast<UINT>(codePage);
    if (bytes.isEmpty() || IsValidCodePage(page) == FALSE)
        return QString::fromLatin1(bytes);
    const auto size = static_cast<int>(bytes.size());
    std::wstring text(static_cast<size_t>(size), L'\0');
    const int length = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), size, text.data(), size);
    if (length == 0)
        return std::nullopt;
    return QString::fromWCharArray(text.data(), length);
}

} // namespace envscope
