#include "core/managers/winget.h"

namespace envscope {

Commands commandsToInstallRuntime(const QString& architecture) {
    return {{{"winget", "install", "--exact", "--id", "Microsoft.VCRedist.2015+." + architecture}}};
}

} // namespace envscope
