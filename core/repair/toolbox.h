#pragma once

#include "core/model/running_python.h"

#include <QStringList>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

class QProcess;

namespace envscope {

struct StoredVariable {
    /// With its `%NAMES%` as they are stored.
    QString value;
    bool isExpandable = false;
};

/// The only door through which EnvScope writes, by local path. Each call throws InputError if it fails, and
/// is then as if it had not been made, but for `copy` and `remove`. Tests override these to make them fail.
class Toolbox {
public:
    Toolbox() = default;
    virtual ~Toolbox() = default;
    Q_DISABLE_COPY_MOVE(Toolbox)

    /// Replaces the file in one move, once all the bytes are on the disk.
    virtual void write(const QString& file, const QByteArray& bytes) const;
    /// Never over something else. Returns false if the two places are on different drives.
    virtual bool rename(const QString& from, const QString& to) const;
    /// A file, or a folder with all that it holds, with their times.
    virtual void copy(const QString& from, const QString& to) const;
    /// Gives a file a second name. Returns false if the drive cannot do that.
    virtual bool link(const QString& from, const QString& to) const;
    /// Makes a symbolic link, or replaces one in one move.
    virtual void point(const QString& link, const QString& text) const;
    /// A file or a folder, if it exists.
    virtual void remove(const QString& path) const;
    virtual void makeFolder(const QString& folder) const;

    // These concern the running Windows, and find nothing on another system.

    virtual bool needsAdministrator(const QString& folder) const;
    /// A file keeps its rights when it is renamed, so it must be made where they are those of its
    /// destination.
    virtual void copyRights(const QString& fromFolder, const QString& toFolder) const;
    virtual std::optional<StoredVariable> variable(const QString& name, bool isMachineWide) const;
    /// Also tells running programs.
    virtual void setVariable(const QString& name, bool isMachineWide,
                             const std::optional<StoredVariable>& value) const;
    /// Starts this program again with an administrator's rights, and waits. Returns its exit status, or
    /// nothing if the user refused.
    virtual std::optional<int> runElevated(const QString& argument) const;
    virtual std::vector<RunningPython> runningPythons() const;
};

const Toolbox& realToolbox();

/// The window in front of which Windows asks for an administrator's rights. Without one it is the console's,
/// and without that the prompt may only flash in the taskbar.
void setPromptOwner(quintptr window);
quintptr promptOwner();

/// On Windows, where a virus scanner holds a new file for a moment, it tries again for about two seconds.
/// `attempt` returns whether there is no need to.
void patiently(const std::function<bool()>& attempt);

/// Before it starts. It then ends with this program, and shows no box when it crashes or misses a DLL.
void prepareChild(QProcess& process);
/// Ties a started process and its descendants to the result: they end when it is dropped.
std::shared_ptr<void> bindDescendants(const QProcess& process);

} // namespace envscope
