#pragma once

#include "core/binary/binaries.h"
#include "core/inventory/package_index.h"
#include "core/machine/machine.h"
#include "core/model/inventory.h"

namespace envscope {

std::vector<MsvcRedistributable> findMsvcRedistributables(const Machine& machine);
/// In the system folders and on PATH.
std::vector<MsvcRuntime> findMachineMsvcRuntimes(const Machine& machine, const Binaries& binaries);
/// Beside an environment's Python and, given an `index` to ask, inside its packages.
std::vector<MsvcRuntime> findPrivateMsvcRuntimes(const Disk& disk, const Binaries& binaries,
                                                 const Environment& environment, const PackageIndex* index);
/// Newest first.
std::vector<MsvcToolset> findMsvcToolsets(const Machine& machine);

} // namespace envscope
