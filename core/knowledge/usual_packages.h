#pragma once

#include <QString>

namespace envscope {

/// The requirement that supplies a well-known module; empty for any other.
QString usualPackageOf(const QString& module);

} // namespace envscope
