#pragma once

#include "core/machine/machine.h"
#include "core/model/program.h"

namespace envscope {

struct Chosen {
    /// Empty if nothing would run the program.
    QString environment;
    Message why;
};

/// The environment that a program would really get. For one with no path, that of a bare `python`.
Chosen chooseEnvironment(const Machine& machine, const Program& program);

} // namespace envscope
