#pragma once

#include "core/rules/case.h"

namespace envscope {

/// The folder of the module path that holds a file; empty if none does.
QString siteAround(const Environment& environment, const QString& path);
/// The top-level module that a file is part of; empty if it is not on the module path.
QString topModuleOf(const Environment& environment, const QString& path);
bool isStandardFile(const Environment& environment, const QString& path);
/// Null for a file of the standard library, or of no package.
const Package* packageBehind(const Case& subject, const QString& path);

struct ModulePlace {
    /// Empty for a namespace, or for nothing.
    QString file;
    /// Where its submodules are.
    QStringList folders;
};

/// The source or extension that makes `name` a module in a folder; empty if there is none.
QString moduleFileIn(const Case& subject, const QString& folder, const QString& name);
/// As the files alone show it. The empty name stands for the module path.
ModulePlace placeOf(const Case& subject, const QString& dottedName);

} // namespace envscope
