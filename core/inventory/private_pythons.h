#pragma once

#include "core/machine/machine.h"
#include "core/model/environment.h"

namespace envscope {

/// The folder of the program that keeps this Python for itself; empty if it is the user's. Such a program
/// sets the variables and search paths that its Python needs.
QString programAround(const Machine& machine, const Environment& environment);

} // namespace envscope
