#pragma once

#include "core/model/answer.h"

namespace envscope {

enum class Colour { Off, On };

/// For a terminal: verdicts and causes first. Its own marks are ASCII, which every console font has.
QString toText(const Scan& scan, Colour colour);
QString toText(const Answer& answer, Colour colour);
QString toText(const Check& check, Colour colour);

/// Shows control characters as `?`, so that a file's name cannot steer the terminal or forge a line.
QString printable(QString text);
QStringList printableLines(const QString& text);

} // namespace envscope
