#pragma once

#include "tests/fuzz/targets.h"

namespace envscope::test {

/// The interpreter and the import system, on the files of a program as tests/imports/programs.txt has them.
FuzzTarget programTarget();

} // namespace envscope::test
