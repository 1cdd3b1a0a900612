#pragma once

#include "core/model/commands.h"

namespace envscope {

/// For Microsoft's Visual C++ runtime. `architecture` is such as "x64".
inline Commands commandsToInstallRuntime(const QString& architecture) {
    return {{{"winget", "install", "--exact", "--id", "Microsoft.VCRedist.2015+." + architecture}}};
}

} // namespace envscope
