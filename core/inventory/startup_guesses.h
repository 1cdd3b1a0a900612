#pragma once

#include "core/machine/disk.h"
#include "core/model/environment.h"

namespace envscope {

/// Picks folders, DLLs and modules out of the text of start-up code and of editable installs' finders.
void guessAtStartupCode(const Disk& disk, bool hasPathFile, Environment& environment);

} // namespace envscope
