#pragma once

#include "tests/fuzz/targets.h"

namespace envscope::test {

/// The readers of notebooks and of lists of requirements.
QMap<QString, FuzzTarget> projectFuzzTargets();

} // namespace envscope::test
