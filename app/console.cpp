#include "app/console.h"

#include "core/base/input_error.h"
#include "core/machine/disk.h"
#include "core/report/text_report.h"

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace envscope::console {
namespace {

#ifdef Q_OS_WIN
HANDLE handleOf(std::FILE* stream) {
    if (stream == stdin)
        return GetStdHandle(STD_INPUT_HANDLE);
    return GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
}
#endif

bool writeBytes(std::FILE* stream, const QByteArray& bytes) {
    const auto size = static_cast<size_t>(bytes.size());
    return std::fwrite(bytes.constData(), 1, size, stream) == size && std::fflush(stream) == 0;
}

} // namespace

bool isTerminal(std::FILE* stream) {
#ifdef Q_OS_WIN
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

bool enableColour(std::FILE* stream) {
    if (!qEnvironmentVariableIsEmpty("NO_COLOR"))
        return false;
#ifdef Q_OS_WIN
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0 &&
           SetConsoleMode(handleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
#else
    return isTerminal(stream) && qgetenv("TERM") != "dumb";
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
    return writeBytes(stream, text.toUtf8());
}

void writeLine(std::FILE* stream, const QString& text, std::string_view prefix) {
    // Not fmt::print, which throws when a pipe is closed, and does not flush.
    write(stream, QString::fromStdString(fmt::format("{}{}\n", prefix, printable(text).toStdString())));
}

void print(const QString& text) {
    if (!write(stdout, text))
        throw InputError(Message::tr("The output could not be written."));
}

void printBytes(const QByteArray& bytes) {
#ifdef Q_OS_WIN
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    if (!writeBytes(stdout, bytes))
        throw InputError(Message::tr("The output could not be written."));
}

QByteArray readBytes(qsizetype maxSize) {
#ifdef Q_OS_WIN
    // Text mode would end UTF-16 at a stray Ctrl+Z byte, but a console needs that key to end its input.
    if (_isatty(_fileno(stdin)) == 0)
        _setmode(_fileno(stdin), _O_BINARY);
#endif
    QByteArray bytes;
    std::array<char, 65'536> chunk{};
    while (const size_t count = std::fread(
               chunk.data(), 1, std::min(chunk.size(), static_cast<size_t>(maxSize - bytes.size())), stdin))
        bytes.append(chunk.data(), static_cast<qsizetype>(count));
    return bytes;
}

QString readLine() {
    std::array<char, 64> line{};
    if (std::fgets(line.data(), line.size(), stdin) == nullptr)
        return {};
    return decodeText(line.data());
}

} // namespace envscope::console
