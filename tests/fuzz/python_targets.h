#pragma once

#include "tests/fuzz/targets.h"

namespace envscope::test {

/// The parsers of core/python. One that prints something it cannot read back throws std::logic_error.
QMap<QString, FuzzTarget> pythonFuzzTargets();

} // namespace envscope::test
