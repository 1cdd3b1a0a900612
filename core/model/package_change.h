#pragma once

#include "core/model/environment.h"

#include <optional>

namespace envscope {

/// What one call of pip or uv is asked for.
struct WheelRequest {
    enum class Mode {
        /// With what they need. What is installed and fits stays.
        Install,
        /// The same, in the newest releases.
        Upgrade,
        /// Just these, even if the same release is installed.
        Replace,
        /// The same, and past the cache, whose copy may be hard-linked to the damaged one.
        Reinstall,
    };

    QStringList requirements;
    Mode mode = Mode::Install;
    /// Empty for the user's own.
    QString index;
    /// The user's own options, which pip and uv both take: where to look, and what to replace.
    QStringList sourceOptions;
    QStringList choiceOptions;

    bool isAlone() const { return mode == Mode::Replace || mode == Mode::Reinstall; }
};

struct CondaRequest {
    enum class Mode { Install, Reinstall, UpdateAll };

    QStringList specs;
    Mode mode = Mode::Install;
    /// Ahead of the user's own.
    QStringList channels;
};

/// What should become of an environment's packages, in no manager's words.
struct PackageChange {
    /// The one that holds them, which for a venv may be its base.
    QString environment;
    std::vector<Package> removals;
    std::vector<WheelRequest> wheels;
    std::optional<CondaRequest> conda;
    /// It means to put another kind of build, or none, in the place of what it names.
    bool choosesBuild = false;
    /// The files of a locked project are not told of it.
    bool leavesProject = false;
    /// Ranges that the user has set, such as "numpy<2".
    QStringList limits;
    /// The manager chooses as it would for the user's own command, with nothing held back but `limits`.
    bool isAsTyped = false;
    bool isForUserSite = false;
};

/// The normalised name in a requirement; empty if it is none.
QString nameIn(const QString& requirement);
/// The name in one of conda's specs.
QString condaNameIn(const QString& spec);
/// The normalised names of all that it asks for or removes.
QStringList namesIn(const PackageChange& change);

} // namespace envscope
