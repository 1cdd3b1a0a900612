#include "core/machine/linux_machine.h"

#include "core/base/ospath.h"

namespace envscope {

QMap<QString, QString> withLinuxDefaults(QMap<QString, QString> variables) {
    const QString home = variables.value("HOME");
    for (const auto& [name, usual] :
         {std::pair("XDG_CONFIG_HOME", ".config"), std::pair("XDG_CACHE_HOME", ".cache"),
          std::pair("XDG_DATA_HOME", ".local/share"), std::pair("XDG_STATE_HOME", ".local/state")}) {
        if (!ospath::isPosix(variables.value(name)))
            variables.insert(name, ospath::join(home, usual));
    }
    // WSL can pass on Windows' own values of these.
    variables.insert("USERPROFILE", home);
    variables.insert("APPDATA", variables.value("XDG_DATA_HOME"));
    variables.insert("LOCALAPPDATA", variables.value("XDG_STATE_HOME"));
    return variables;
}

} // namespace envscope
