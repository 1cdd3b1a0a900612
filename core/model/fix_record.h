#pragma once

#include "core/model/fix.h"

namespace envscope {

enum class FixKind {
    SetAside,
    RegisterDllFolder,
    PrependProcessPath,
    PreloadDll,
    RepointVenv,
    RunPackageManager,
    InstallRedistributable,
    OpenPage,
    Manual,
    SetVariable,
    RemovePathEntry,
    AddPathEntry,
};

/// A fix as it is published: flat, with the fields that docs/json.md lists. Its id is made from these too.
struct FixRecord {
    QString id;
    FixKind kind = FixKind::Manual;
    Message title;
    Message detail;
    QStringList paths;
    QString folder;
    QList<QStringList> preparation;
    QStringList command;
    QMap<QString, QString> variables;
    QString url;
    bool isForSh = false;
};

FixRecord recordOf(const Fix& fix);
Fix fixOf(const FixRecord& record);

QString nameOf(FixKind kind);

/// From what the fix does and where, never from its wording. `subject` tells pieces of advice apart.
QString makeFixId(const Fix& fix, const QString& environment, const QString& subject);

} // namespace envscope
