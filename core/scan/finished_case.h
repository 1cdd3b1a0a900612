#pragma once

#include "core/rules/case.h"

namespace envscope {

/// What `ask` makes of the case of an environment that a scan has already judged. Nothing is replayed again.
/// It also gets the replay, whose imports the case knows by their addresses.
auto askFinishedCase(const Machine& machine, const Inventory& inventory, const EnvironmentReport& report,
                     const auto& ask) {
    const Binaries binaries(machine.disk());
    const System system(machine, binaries);
    const std::vector<Environment> noneListed;
    const Surroundings surroundings{system, inventory, noneListed};
    const Replay replay{{}, report.startup, report.imports};
    PackageIndex index(machine.disk(), report.environment);
    return ask(Case(surroundings, report.environment, replay, index), replay);
}

} // namespace envscope
