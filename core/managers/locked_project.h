#pragma once

#include "core/machine/machine.h"
#include "core/managers/desk.h"
#include "core/model/package_change.h"

namespace envscope {

/// What a lock file says of one package.
struct LockedPackage {
    /// Several where they differ from system to system.
    QStringList versions;
    /// Set if the project confines it to an index of its own.
    QString index;
    /// Set if it comes from a file, an address or a checkout.
    QString url;
};

/// A project whose tool keeps the environment in step with a lock file, and would undo what pip did. None of
/// its commands but pixi's `installCommand` changes the environment.
class LockedProject {
public:
    enum class Tool { Uv, Poetry, Pixi };

    /// Nothing if the environment belongs to no such project.
    static std::optional<LockedProject> of(const Disk& disk, const Environment& environment);

    Tool tool() const { return tool_; }
    QString toolName() const;
    /// The environment is one of `pixi global`, and has no project or lock file.
    bool isGlobal() const;
    QString folder() const;
    const QString& manifest() const { return manifest_; }
    QString lockFile() const;
    const QJsonObject& settings() const { return settings_; }
    /// pixi's name for the environment.
    const QString& environmentName() const { return environmentName_; }
    /// The same project, with its files in another folder.
    LockedProject copiedTo(const QString& folder) const;

    Command command(const QStringList& action, const QStringList& arguments = {}) const;
    /// Those that write a change into the manifest and the lock file.
    QList<Command> commandsToRecord(const PackageChange& change) const;
    /// What must be appended to uv's manifest before those, so that an index serves only its own packages.
    QString indexTablesFor(const PackageChange& change) const;
    /// The project as it is with that appended.
    LockedProject withIndexesOf(const PackageChange& change) const;
    /// Has pixi make the environment agree with the lock file.
    Command installCommand(const CondaRequest& request) const;

    /// By normalised name. Empty for pixi.
    QMap<QString, LockedPackage> readLock(const Disk& disk) const;

private:
    /// The options that choose the group, extra or feature which lists a package; nothing if none does.
    std::optional<QStringList> placeOf(const QString& name, bool isConda) const;
    std::optional<QStringList> featureOf(const QString& name, bool isConda) const;
    QStringList features() const;
    void addCommands(const QString& action, const QStringList& specs, bool isConda,
                     const QStringList& options, QList<Command>& commands) const;
    void addWheelCommands(const WheelRequest& request, QList<Command>& commands) const;
    /// The name under which the manifest has an index; empty if it has not.
    QString nameOfIndex(const QString& url) const;
    QJsonArray indexes() const;
    QString nameForIndex(const QString& url) const;
    /// The requests that need an index of their own.
    std::vector<WheelRequest> indexedIn(const PackageChange& change) const;

    Tool tool_ = Tool::Uv;
    QString manifest_;
    QString python_;
    QString environmentName_;
    /// The whole manifest, and the tool's own table in it.
    QJsonObject document_;
    QJsonObject settings_;
};

} // namespace envscope
