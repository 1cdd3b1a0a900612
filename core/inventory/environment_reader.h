#pragma once

#include "core/binary/binaries.h"
#include "core/machine/machine.h"
#include "core/model/environment.h"

namespace envscope {

/// A folder that may be an environment. The kind counts only where its files cannot tell.
struct Candidate {
    QString path;
    EnvironmentKind kind = EnvironmentKind::Standalone;
};

bool isEnvironment(const Disk& disk, const QString& folder);
/// The environment that a folder, its `Scripts` or a program in either belongs to; empty if none.
QString environmentAround(const Disk& disk, const QString& path);

/// The free-threaded programs that python.org's installer has put beside this Python. Each is an environment.
QStringList twinsOf(const Disk& disk, const Environment& environment);

/// Whether a name is that of another version's python3XX.dll.
bool isOtherPythonDll(const Environment& environment, const QString& name);

/// Reads the layout and the interpreter, but not yet the packages.
Environment readEnvironment(const Machine& machine, const Binaries& binaries, const Candidate& candidate);

/// With its module path and its packages.
Environment readWholeEnvironment(const Machine& machine, const Binaries& binaries, const QString& path);

} // namespace envscope
