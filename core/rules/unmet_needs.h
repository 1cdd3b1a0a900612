#pragma once

#include "core/rules/case.h"

namespace envscope {

/// It names both sides.
QString titleOf(const Need& need);
/// All that one package lacks is one cause.
QString causeOf(const Need& need);
/// For an absent requirement, and every other that the same package lacks.
std::vector<Fix> installAbsent(const Case& subject, const Need& need);

} // namespace envscope
