#pragma once

#include "core/binary/binaries.h"
#include "core/machine/machine.h"
#include "core/model/environment.h"
#include "core/model/start.h"

namespace envscope {

/// Its value for a Python that is started in that way.
inline QString variableAt(const Start& start, const Machine& machine, const QString& name) {
    return start.variables.value(name.toUpper(), machine.variable(name));
}

/// The other ways in which this environment is likely to be started: with conda's activation if the machine's
/// variables lack it and without if they have it, and inside a program that it was installed with.
std::vector<Start> findOtherStarts(const Machine& machine, const Binaries& binaries,
                                   const Environment& environment);

} // namespace envscope
