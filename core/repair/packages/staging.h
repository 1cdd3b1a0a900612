#pragma once

#include "core/managers/desk.h"
#include "core/model/environment.h"
#include "core/repair/child_process.h"
#include "core/repair/workshop.h"

class QLockFile;

namespace envscope {

/// The folder in which managers work before anything is changed. It lies on the environment's drive, so that
/// its files can be renamed into place, and is removed with this object.
class Staging {
public:
    /// Also removes those that a killed EnvScope left. Throws InputError.
    Staging(const Workshop& workshop, const Environment& environment, const QString& site);
    ~Staging();
    Q_DISABLE_COPY_MOVE(Staging)

    /// By the machine's path.
    const QString& folder() const { return folder_; }
    const QString& site() const { return site_; }
    /// The name of a folder in it that no rehearsal has used. It is short, since Python on Windows may not be
    /// able to write a path of over 260 characters.
    QString nextTree() const { return ++trees_ == 1 ? QString("p") : QString("p%1").arg(trees_); }
    void removeTree(const QString& name) const;
    /// Where the fix of that number keeps what it replaces, by local path.
    QString storeFor(int number) const;

private:
    const Toolbox& toolbox_;
    QString site_;
    mutable int trees_ = 0;
    QString folder_;
    QString localFolder_;
    /// In EnvScope's own folder, where the next start can find it.
    QString marker_;
    bool isInEnvironment_ = false;
    std::unique_ptr<QLockFile> lock_;
};

void removeAbandonedStagings(const Workshop& workshop);

/// uv leaves a file named .lock in an environment that it only looks at. This removes one that is new.
class UvLockSweeper {
public:
    UvLockSweeper(const Workshop& workshop, const QString& environment);
    ~UvLockSweeper();
    Q_DISABLE_COPY_MOVE(UvLockSweeper)

private:
    QString file_;
    bool wasThere_;
};

/// Runs a driver's commands for real, in a staging folder.
class StagingDesk final : public Desk {
public:
    /// Each command gets `variables`, unless it has its own value.
    StagingDesk(const Workshop& workshop, const Staging& staging, const Progress& progress,
                QMap<QString, QString> variables)
        : workshop_(workshop), staging_(staging), progress_(progress), variables_(std::move(variables)) {}

    Reply run(const Command& command) const override;
    QString path(const QString& name) const override;
    QString write(const QString& name, const QByteArray& bytes) const override;
    QByteArray read(const QString& name) const override;
    qint64 sizeOf(const QString& name) const override;

    QString localPath(const QString& name) const { return workshop_.localPath(path(name)); }
    const Workshop& workshop() const { return workshop_; }

    /// Throws as `run` does.
    static Reply runManager(const Workshop& workshop, const Command& command, const Progress& progress);

private:
    const Workshop& workshop_;
    const Staging& staging_;
    const Progress& progress_;
    QMap<QString, QString> variables_;
};

} // namespace envscope
