#pragma once

#include "core/machine/disk.h"
#include "core/model/program.h"

namespace envscope {

/// Whether its name is that of a script, a notebook or a list of requirements.
bool isProgramFileName(const QString& path);
/// Whether it holds an application, a list of requirements or a script to start.
bool isProjectFolder(const Disk& disk, const QString& folder);

/// Reads such a file or folder. Throws InputError.
Program readProgram(const Disk& disk, const QString& path);

} // namespace envscope
