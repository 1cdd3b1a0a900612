#pragma once

#include <QSet>
#include <QString>
#include <QVersionNumber>

namespace envscope {

/// The series of Python whose library has these top-level modules. It is `expected` unless they rule that out.
QVersionNumber seriesWithModules(const QSet<QString>& modules, const QVersionNumber& expected);

} // namespace envscope
