#include "core/inventory/locators/locators.h"

namespace envscope {

Candidates locateInstallManager(const Machine& machine) {
    const QJsonObject settings =
        machine.disk().readJson(machine.below("APPDATA", R"(Python\PyManager.json)")).value_or(QJsonObject());
    return childrenOf(
        machine.disk(),
        {machine.expand(settings["install_dir"].toString()), machine.below("LOCALAPPDATA", "Python")},
        EnvironmentKind::InstallManager);
}

} // namespace envscope
