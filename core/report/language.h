#pragma once

#include <QStringList>

namespace envscope {

/// As --language takes them.
QStringList languages();
/// From now on, for all text. An empty name follows the system, and ends in English. Throws InputError.
void useLanguage(const QString& name);
/// One of `languages`.
QString currentLanguage();

} // namespace envscope
