#include "core/base/ospath.h"
#include "core/inventory/locators/locators.h"

namespace envscope {

Candidates locateOnPath(const Machine& machine) {
    Candidates candidates{{machine.variable("VIRTUAL_ENV")}};
    for (const QString& folder : ospath::splitList(machine.variable("PATH")))
        candidates.push_back({environmentAround(machine.disk(), folder)});
    if (machine.os().isLinux())
        candidates.insert(candidates.end(), {{"/usr"}, {"/usr/local"}});
    return candidates;
}

} // namespace envscope
