#pragma once

#include "core/model/answer.h"

namespace envscope {

enum class Colour { Off, On };

/// For a terminal: verdicts and causes first. Its own marks are ASCII, which every console font has. `scope`
/// is the options that a printed command needs besides those that the reports show.
QString toText(const Scan& scan, Colour colour, const QStringList& scope = {});
QString toText(const Answer& answer, Colour colour, const QStringList& scope = {});
QString toText(const Check& check, Colour colour, const QStringList& scope = {});

/// Shows control characters as `?`, so that a file's name cannot steer the terminal or forge a line.
QString printable(QString text);
QStringList printableLines(const QString& text);

} // namespace envscope
