#pragma once

#include "core/model/fix.h"

namespace envscope {

/// The `.pth` file that makes an environment register, or preload, what a fix names at every start. It is
/// ASCII, since Python reads it in the system's code page, and it does nothing once those paths are gone.
QByteArray startupFileFor(const StartupLine& line);
/// Whether the text could be one of those, and so does nothing else.
bool isStartupFile(const QByteArray& text);

} // namespace envscope
