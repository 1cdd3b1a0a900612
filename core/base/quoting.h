#pragma once

#include <QString>

namespace envscope {

QString quotedForCmd(const QString& argument);
/// What follows the equals sign of cmd.exe's `set`, where quotes would become part of the value.
QString valueForCmdSet(const QString& value);
QString quotedForSh(const QString& argument);
/// A Python literal, in ASCII.
QString pythonString(const QString& text);

} // namespace envscope
