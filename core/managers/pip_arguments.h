#pragma once

#include "core/machine/disk.h"
#include "core/model/package_change.h"

namespace envscope {

/// The words of a command as it is copied from a README or a notebook.
QStringList wordsOfPastedCommand(QString line);

/// The change that `pip install` with these arguments asks for. They may begin with the command itself.
/// Relative paths start from `folder`. Throws InputError for what cannot be rehearsed, such as a build.
PackageChange readPipArguments(const Disk& disk, const QString& folder, QStringList arguments);

} // namespace envscope
