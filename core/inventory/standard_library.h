#pragma once

#include "core/machine/disk.h"
#include "core/model/environment.h"

namespace envscope {

/// Whether these folders and zip files hold what Python needs to start, or cannot be read to tell. A library
/// that has only its landmark counts as built in.
bool holdsLibrary(const Disk& disk, const Environment& environment, const QStringList& entries);

/// The series of the standard library in a folder, by the modules that it has; null if it holds none.
QVersionNumber seriesOfLibrary(const Disk& disk, const Environment& environment, const QString& folder);

/// Another release's standard library, in a folder that PYTHONPATH puts before Python's own.
struct ForeignLibrary {
    QString folder;
    QVersionNumber series;
    /// Python dies at its start, or at `import re`. Otherwise only some modules fail.
    bool isFatal = false;
};

std::optional<ForeignLibrary> findForeignLibrary(const Disk& disk, const Environment& environment,
                                                 const QStringList& pythonPath);

} // namespace envscope
