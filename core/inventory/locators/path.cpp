#include "core/inventory/locators/locators.h"
#include "core/machine/winpath.h"

namespace envscope {

Candidates locateOnPath(const Machine& machine) {
    Candidates candidates{{machine.variable("VIRTUAL_ENV")}};
    for (const QString& folder : winpath::splitList(machine.variable("PATH")))
        candidates.push_back({environmentAround(machine.disk(), folder)});
    return candidates;
}

} // namespace envscope
