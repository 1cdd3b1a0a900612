#pragma once

#include "core/model/commands.h"

namespace envscope {

/// For Microsoft's Visual C++ runtime. `architecture` is such as "x64".
Commands commandsToInstallRuntime(const QString& architecture);

} // namespace envscope
