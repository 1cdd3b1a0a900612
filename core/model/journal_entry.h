#pragma once

#include "core/model/step.h"

#include <QDateTime>

#include <vector>

namespace envscope {

/// What a fix makes of one package. A version is empty where it is not installed, and conda's has its build
/// behind an equals sign.
struct PackageVersions {
    QString name;
    QString before;
    QString after;
    /// These two come only from a record of format 1, whose fix kept no files. `source` is the index or the
    /// channel of the earlier version.
    QString source;
    bool isAfterKnown = true;
};

/// The record of one fix.
struct Entry {
    enum class State {
        /// EnvScope is at work on it, or was killed there.
        Applying,
        Undoing,
        Applied,
        /// It failed or was cut short, and some of it may stand.
        Incomplete,
        /// It failed or was cut short, and all is as before.
        RolledBack,
        Undone,
    };

    int number = 0;
    State state = State::Applying;
    QDateTime time;
    QString fixId;
    /// As it was shown when the fix was made, like `cause`.
    QString title;
    /// The title of the finding.
    QString cause;
    QString environment;
    std::vector<Step> steps;
    std::vector<PackageVersions> packages;
    /// The packages that did not work before it, by environment: undo may break those again, and no others.
    /// Absent where a record of format 1 does not tell.
    std::optional<QMap<QString, QStringList>> ailing;
    /// The local folder that keeps what a package fix replaced.
    QString store;
    /// The user has given up the kept files, and with them the undo.
    bool isFreed = false;

    bool runsPrograms() const;
    /// A package fix that kept no files, so that undo must install the earlier versions again.
    bool needsReinstall() const;
    bool canBeUndone() const;
};

} // namespace envscope
