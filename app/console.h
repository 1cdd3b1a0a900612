#pragma once

#include <QString>

#include <cstdio>
#include <string_view>

namespace envscope::console {

bool isTerminal(std::FILE* stream);
/// True for a terminal that shows colour, unless NO_COLOR is set.
bool enableColour(std::FILE* stream);
/// UTF-8 into a file or pipe; into a Windows console, whatever its code page. False if it failed.
bool write(std::FILE* stream, const QString& text);
/// One line, whatever `text` holds: its control characters show as `?`. A failure is ignored.
void writeLine(std::FILE* stream, const QString& text, std::string_view prefix = {});
/// To standard output. These throw InputError if it fails.
void print(const QString& text);
void printBytes(const QByteArray& bytes);
QByteArray readBytes(qsizetype maxSize);
/// One short line of standard input; empty at its end.
QString readLine();

} // namespace envscope::console
