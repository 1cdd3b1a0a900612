#pragma once

#include "core/machine/machine.h"
#include "core/model/environment.h"
#include "core/model/inventory.h"
#include "core/model/toolchain.h"

namespace envscope {

/// The file that typing a program's name would start; empty if there is none.
QString findOnPath(const Machine& machine, const QString& program);

/// As torch and Triton would find each part, in the environment once it is activated.
Toolchain findToolchain(const Machine& machine, const Inventory& inventory, const Environment& environment);
/// Where each would be.
QString placeOfPythonHeader(const Environment& environment);
QString placeOfPythonLibrary(const Environment& environment);

} // namespace envscope
