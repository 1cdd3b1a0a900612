#pragma once

#include "core/machine/machine.h"
#include "core/model/step.h"
#include "core/repair/toolbox.h"

namespace envscope {

/// Says that something has changed since a fix looked at it.
Message leftAsItIs(const Argument& what);

/// Makes steps on one machine, by its own paths. Every call throws InputError if it cannot.
class Workshop {
public:
    explicit Workshop(MachineOpener opener, const Toolbox& toolbox = realToolbox());

    std::unique_ptr<Machine> open() const { return opener_(); }
    const Toolbox& toolbox() const { return toolbox_; }
    /// It is the computer that EnvScope runs on, and not a machine folder.
    bool isLive() const { return root_.isEmpty(); }
    /// `%LOCALAPPDATA%\EnvScope`.
    QString ownFolder() const;

    /// Where a path lies, whether or not it exists. It refuses one that leads out of a machine folder.
    QString localPath(const QString& path) const;
    /// The same for a link, which may lead anywhere since it is not followed.
    QString placeOfLink(const QString& path) const;
    /// False for a path that `localPath` would refuse, such as one on a network drive.
    bool canReach(const QString& path) const;
    /// Nothing if there is no such file.
    std::optional<QByteArray> read(const QString& path) const;
    /// What a symbolic link holds; nothing if there is none.
    std::optional<QByteArray> readLink(const QString& path) const;
    /// A file's SHA-256, or that of a folder's names and sizes; empty if there is neither.
    QByteArray fingerprint(const QString& path) const;

    /// Throws if the machine is in neither of the step's states.
    void checkUnchanged(const Step& step) const;
    bool isMade(const Step& step) const;
    /// Any kind but `Run`. If it is cut short, making or reversing it again completes the work.
    void make(const Step& step) const;

private:
    std::optional<QByteArray> stateOf(const Step& step) const;
    void move(const Step& step) const;
    void checkConfined(const QString& localPath, const QString& path) const;

    MachineOpener opener_;
    const Toolbox& toolbox_;
    QString root_;
    QString localData_;
    std::vector<Drive> drives_;
};

} // namespace envscope
