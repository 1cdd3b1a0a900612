#pragma once

#include "core/base/message.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace envscope {

/// Stands for a machine folder's machine.json wherever a step names a file.
inline constexpr QStringView machineFacts = u"machine.json";

/// One change to a machine. It holds the states on both sides, so that a look at the machine shows whether it
/// has been made, and making or reversing it twice does no harm.
struct Step {
    enum class Kind {
        /// The file or folder `target` goes to `store`.
        Move,
        /// The file `target` changes from `before` to `after`.
        Write,
        /// The stored variable `target` changes from `before` to `after`, both unexpanded and in UTF-8.
        Variable,
        /// `command` runs with `variables` set. It alone cannot be reversed by itself.
        Run,
        /// What the symbolic link `target` holds changes from `before` to `after`.
        Link,
    };

    Kind kind = Kind::Move;
    QString target;
    QString store;
    /// Of what is moved.
    QByteArray fingerprint;
    /// Absent where the file or variable does not exist.
    std::optional<QByteArray> before;
    std::optional<QByteArray> after;
    /// The variable is a REG_EXPAND_SZ, and is every user's.
    bool isExpandable = false;
    bool isMachineWide = false;
    QStringList command;
    QMap<QString, QString> variables;
    bool needsAdministrator = false;
    /// A package manager rewrites this file. If the user has changed it since, undo leaves it and goes on.
    bool isWatched = false;

    /// The file is conda's history, to which lines are only ever added.
    bool isAppendOnly() const;
    /// The path or the variable, for a message.
    Argument shownTarget() const;
    Step reversed() const;
    bool operator==(const Step&) const = default;
};

} // namespace envscope
