#pragma once

#include "core/loader/python_process.h"

namespace envscope {

/// The modules that have a recipe of their own, and are judged when no import is asked for.
QStringList frameworkModules();

/// Replays `import a.b.c` in a process that has started.
ImportResult replayImport(PythonProcess& python, const QString& dottedName);
/// The module's name, place and version alone, for a Python that never gets to import it.
ImportResult describeModule(const PythonProcess& python, const QString& dottedName);

// The recipes. Each adds its loads to `result` and settles its verdict if it cannot succeed.

void importTorch(PythonProcess& python, const FoundModule& torch, ImportResult& result);
/// Fills in the version and the CUDA release from `version.py`.
void describeTorch(const Disk& disk, ImportResult& result);

/// Any module: follows its unconditional imports to the extensions that they load.
void importPlain(PythonProcess& python, const QString& dottedName, ImportResult& result);

} // namespace envscope
