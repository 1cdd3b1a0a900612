#pragma once

#include "core/rules/case.h"

namespace envscope {

/// Each is a package's folder or a module's file.
struct Shadow {
    QString winner;
    /// The environment's own copy, or the standard library's.
    QString hidden;
};

/// The package's folder, or the module's source file; empty if there is neither. A bare folder shadows
/// nothing.
QString moduleIn(const Disk& disk, const QString& folder, const QString& module);
/// The package that installed that copy; null if none did.
const Package* packageIn(const Case& subject, const QString& copy);

/// A copy of a top-level module that is ahead of site-packages on the module path.
std::optional<Shadow> shadowOf(const Case& subject, const QString& module);
/// Any that a file is part of: also one that hides a standard module, or lies beside a recorded one.
std::optional<Shadow> shadowAround(const Case& subject, const QString& file);

/// The winner is in the project that the hidden copy was built from.
bool isOwnSource(const Case& subject, const Shadow& shadow);

} // namespace envscope
