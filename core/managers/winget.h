#pragma once

#include "core/model/commands.h"

namespace envscope {

/// For Microsoft's Visual C++ runtime. `architecture` is such as "x64".
Commands commandsToInstallRuntime(const QString& architecture);

enum class WingetResult { Installed, NeedsRestart, AlreadyInstalled, Failed };

/// From winget's exit status. It turns an installer's own codes, such as 3010, into these.
WingetResult wingetResultOf(int status);

} // namespace envscope
