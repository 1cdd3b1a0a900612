#pragma once

#include "core/repair/journal.h"

namespace envscope {

/// The room that the files which a fix set aside or replaced take.
qint64 keptBytes(const Workshop& workshop, const Entry& entry);

/// Deletes them, after which the fix cannot be undone. Throws InputError.
Entry freeKeptFiles(const Workshop& workshop, int number);

} // namespace envscope
