#pragma once

#include "core/base/message.h"
#include "core/model/commands.h"
#include "core/model/package_change.h"

#include <variant>

namespace envscope {

/// Only the user can do it, as the fix's words say.
struct Advice {
    /// A page to open; it may be empty.
    QString url;
    /// The folder that it concerns; it may be empty.
    QString folder;
};

/// Moves files or folders out of the way, and keeps them.
struct SetAside {
    QStringList paths;
};

/// Has one environment do something at every start.
struct StartupLine {
    enum class Effect {
        /// It calls `os.add_dll_directory` on each path.
        RegisterFolders,
        /// It puts each first on its own PATH.
        PrependToPath,
        /// It loads each, so that no other copy can win.
        Preload,
    };
    Effect effect = Effect::RegisterFolders;
    QStringList paths;
};

/// Changes one of the user's variables.
struct Variable {
    enum class Edit {
        /// An empty value removes the variable.
        Set,
        /// For these two, the variable is PATH and the value is one folder.
        RemoveEntry,
        PrependEntry,
    };
    Edit edit = Edit::Set;
    QString name;
    QString value;
};

/// Gives a virtual environment another base.
struct RepointVenv {
    /// Its `pyvenv.cfg`.
    QString config;
    QString home;
};

/// Installs Microsoft's Visual C++ runtime with the fix's commands.
struct InstallRuntime {
    /// Of the installer, for a Windows that cannot run those.
    QString url;
};

/// A cure, as data. Making one changes nothing.
struct Fix {
    using Action =
        std::variant<Advice, SetAside, StartupLine, Variable, RepointVenv, PackageChange, InstallRuntime>;

    /// The same from scan to scan.
    QString id;
    Message title;
    Message detail;
    /// A saved scan's fixes are never applied, and its package changes are empty.
    Action action;
    /// What does the same by hand, for an action that runs programs. Only `managers/` writes these.
    Commands commands;

    /// Null if the action is of another kind.
    template <typename Kind>
    const Kind* actionAs() const {
        return std::get_if<Kind>(&action);
    }
    bool isAdvice() const { return std::holds_alternative<Advice>(action); }
    /// The page or the installer to open; empty if it has none.
    QString url() const {
        if (const auto* runtime = actionAs<InstallRuntime>())
            return runtime->url;
        return isAdvice() ? std::get<Advice>(action).url : QString();
    }
};

inline Fix advice(const Message& title, const Message& detail = {}) {
    return {.title = title, .detail = detail};
}

} // namespace envscope
