#include "core/base/ospath.h"
#include "core/inventory/locators/locators.h"

#include <QRegularExpression>

namespace envscope {
namespace {

QString tomlString(const QString& toml, const QString& keyPattern) {
    const QRegularExpression setting("^\\s*" + keyPattern + R"(\s*=\s*(["'])(.*?)\1)",
                                     QRegularExpression::MultilineOption);
    return setting.match(toml).captured(2);
}

} // namespace

Candidates locatePoetry(const Machine& machine) {
    const QString configFolder = machine.variable("POETRY_CONFIG_DIR").isEmpty()
                                     ? machine.below(machine.os().settingsVariable(), "pypoetry")
                                     : machine.variable("POETRY_CONFIG_DIR");
    const QString config =
        machine.disk().readText(ospath::join(configFolder, "config.toml")).value_or(QString());
    QStringList homes{machine.variable("POETRY_VIRTUALENVS_PATH"),
                      machine.below("POETRY_CACHE_DIR", "virtualenvs"),
                      machine.below("XDG_CACHE_HOME", "pypoetry/virtualenvs"),
                      machine.below("LOCALAPPDATA", R"(pypoetry\Cache\virtualenvs)")};
    if (!config.isEmpty())
        homes << tomlString(config, R"((?:virtualenvs\.)?path)")
              << ospath::join(tomlString(config, "cache-dir"), "virtualenvs");
    return childrenOf(machine.disk(), homes, EnvironmentKind::Poetry);
}

} // namespace envscope
