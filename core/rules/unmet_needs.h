#pragma once

#include "core/rules/case.h"

namespace envscope {

/// It names both sides.
QString titleOf(const Need& need);
/// All that one package lacks is one cause.
QString causeOf(const Need& need);
/// Every absent requirement of the same package.
std::vector<Need> absentBeside(const Case& subject, const Need& need);

} // namespace envscope
