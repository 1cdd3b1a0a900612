#include "app/console.h"

#ifdef Q_OS_WIN
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace envscope::console {
namespace {

#ifdef Q_OS_WIN
HANDLE handleOf(std::FILE* stream) {
    return GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
}
#endif

} // namespace

bool enableColour(std::FILE* stream) {
    if (!qEnvironmentVariableIsEmpty("NO_COLOR"))
        return false;
#ifdef Q_OS_WIN
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0 &&
           SetConsoleMode(handleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
#else
    return isatty(fileno(stream)) != 0 && qgetenv("TERM") != "dumb";
#endif
}

bool write(std::FILE* stream, const QString& text) {
#ifdef Q_OS_WIN
    if (DWORD mode = 0; GetConsoleMode(handleOf(stream), &mode) != 0) {
        DWORD written = 0;
        return WriteConsoleW(handleOf(stream), text.utf16(), static_cast<DWORD>(text.size()), &written,
                             nullptr) != 0;
    }
#endif
    const QByteArray bytes = text.toUtf8();
    const auto size = static_cast<size_t>(bytes.size());
    return std::fwrite(bytes.constData(), 1, size, stream) == size && std::fflush(stream) == 0;
}

} // namespace envscope::console
