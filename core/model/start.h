#pragma once

#include <QMap>
#include <QString>

namespace envscope {

enum class StartKind { AsItIs, Activated, NotActivated, Host };

/// One way to start an environment's Python. By default, its python.exe with the machine's variables.
struct Start {
    StartKind kind = StartKind::AsItIs;
    /// The program that embeds Python.
    QString host;
    /// Those that differ from the machine's, by upper-case name.
    QMap<QString, QString> variables;
};

} // namespace envscope
