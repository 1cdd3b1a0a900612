#pragma once

#include <QMap>
#include <QStringList>

#include <memory>

namespace envscope {

struct PackageChange;

enum class FixKind {
    /// Move `paths` out of the way, keeping them.
    SetAside,
    /// Have the environment call `os.add_dll_directory(folder)` at every start. If `paths` is set, it lists
    /// `folder` and more folders to treat alike; so too for the next kind.
    RegisterDllFolder,
    /// Have the environment put `folder` first on its own PATH at every start.
    PrependProcessPath,
    /// Have the environment load `paths` by full path at every start, so that no other copy can win.
    PreloadDll,
    /// Set `home` to `folder` in the `pyvenv.cfg` named by `paths`.
    RepointVenv,
    /// Make `change`. By hand, that is `command`, a package manager, with `variables` set.
    RunPackageManager,
    /// Run `command`, or get the installer from `url`.
    InstallRedistributable,
    OpenPage,
    /// Only the user can do it, as `detail` says.
    Manual,
    /// Give the user's `variables` these values. An empty one is removed.
    SetVariable,
    /// Take `folder` off PATH.
    RemovePathEntry,
    /// Put `folder` first on PATH.
    AddPathEntry,
};

/// A cure, as data. Making one changes nothing.
struct Fix {
    /// The same from scan to scan.
    QString id;
    FixKind kind = FixKind::Manual;
    QString title;
    QString detail;
    QStringList paths;
    QString folder;
    /// The program, then its arguments.
    QStringList command;
    QMap<QString, QString> variables;
    QString url;
    /// Commands to run ahead of `command`.
    QList<QStringList> preparation;
    /// Its commands are shown for Linux's shell, not for cmd.exe.
    bool isForSh = false;
    /// Null in a saved scan, whose fixes are never applied.
    std::shared_ptr<const PackageChange> change;
};

QString nameOf(FixKind kind);
/// From what the fix does and where, never from its wording. `subject` tells manual fixes apart.
QString makeFixId(const Fix& fix, const QString& environment, const QString& subject);

} // namespace envscope
