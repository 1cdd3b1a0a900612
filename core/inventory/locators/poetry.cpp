#include "core/base/ospath.h"
#include "core/inventory/locators/locators.h"
#include "core/inventory/toml.h"

namespace envscope {

QString poetryConfigFolder(const Machine& machine) {
    if (QString stated = machine.variable("POETRY_CONFIG_DIR"); !stated.isEmpty())
        return stated;
    return machine.below(machine.os().settingsVariable(), "pypoetry");
}

Candidates locatePoetry(const Machine& machine) {
    const QJsonObject config =
        readToml(machine.disk(), ospath::join(poetryConfigFolder(machine), "config.toml"));
    const QStringList homes{machine.variable("POETRY_VIRTUALENVS_PATH"),
                            machine.below("POETRY_CACHE_DIR", "virtualenvs"),
                            machine.below("XDG_CACHE_HOME", "pypoetry/virtualenvs"),
                            machine.below("LOCALAPPDATA", R"(pypoetry\Cache\virtualenvs)"),
                            config["virtualenvs"]["path"].toString(),
                            ospath::join(config["cache-dir"].toString(), "virtualenvs")};
    return childrenOf(machine.disk(), homes, EnvironmentKind::Poetry);
}

} // namespace envscope
