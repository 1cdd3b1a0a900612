#pragma once

#include "core/machine/disk.h"
#include "core/model/environment.h"

namespace envscope {

/// setuptools writes a finder whose `MAPPING` gives the path of each module of an editable install.
void readEditableFinders(const Disk& disk, const QString& site, Environment& environment);

} // namespace envscope
