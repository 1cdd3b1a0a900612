#pragma once

#include "core/fixes/fix.h"

namespace envscope {

/// A fix's command as typed into cmd.exe, one line per statement; empty if it has none.
QStringList linesForCmd(const Fix& fix);

} // namespace envscope
