#pragma once

#include "core/model/fix.h"

namespace envscope {

/// By name, the files for site-packages that make this Python do that at every start.
QMap<QString, QByteArray> startupFilesFor(const StartupLine& line, const QString& fixId,
                                          const Environment& environment);
/// Whether the file has such a name, and nothing but such lines.
bool isStartupFile(const QString& name, const QByteArray& text);

} // namespace envscope
