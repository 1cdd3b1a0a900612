#pragma once

#include <QMap>
#include <QStringList>

namespace envscope {

/// What a report tells of the machine, and the names that it hides. No rule reads these.
struct MachineFacts {
    /// On Linux: the distribution, and glibc's version.
    QString distribution;
    QString libc;
    QString processor;
    /// Only those that affect loading, by upper-case name.
    QMap<QString, QString> variables;
    /// The user whose settings apply comes first.
    QStringList users;
    QStringList computers;
    /// Employers and schools, as Windows and OneDrive know them.
    QStringList organizations;
    /// The user's home folder. Those beside it are other people's.
    QString home;
};

} // namespace envscope
