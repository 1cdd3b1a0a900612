#include "core/model/plan.h"

#include <algorithm>

namespace envscope {

bool Plan::runsPrograms() const {
    return std::ranges::find(steps, Step::Kind::Run, &Step::kind) != steps.end();
}

bool Plan::needsAdministrator() const {
    return std::ranges::any_of(steps, &Step::needsAdministrator);
}

} // namespace envscope
