#pragma once

#include <QMap>
#include <QStringList>

namespace envscope {

/// Programs to run one after another.
struct Commands {
    /// Each is a program, then its arguments.
    QList<QStringList> list;
    /// Set for all of them.
    QMap<QString, QString> variables;
    /// They are shown for Linux's shell, not for cmd.exe.
    bool isForSh = false;

    /// As they are typed into the shell of their machine, one statement a line.
    QStringList lines() const;
    QStringList linesForCmd() const;
    QStringList linesForSh() const;
};

} // namespace envscope
