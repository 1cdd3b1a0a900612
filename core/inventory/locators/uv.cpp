#include "core/inventory/locators/locators.h"

#include <algorithm>

namespace envscope {

Candidates locateUv(const Machine& machine) {
    Candidates candidates =
        childrenOf(machine.disk(),
                   {machine.variable("UV_PYTHON_INSTALL_DIR"), machine.below("APPDATA", R"(uv\python)"),
                    machine.below("APPDATA", R"(uv\data\python)"), machine.variable("UV_TOOL_DIR"),
                    machine.below("APPDATA", R"(uv\tools)")},
                   EnvironmentKind::Uv);
    // cpython-3.12 is a junction to cpython-3.12.8, whose name says more.
    std::ranges::stable_partition(candidates, [&](const Candidate& candidate) {
        return !machine.disk().locate(candidate.path).value.value_or(Disk::Node{}).entry.isLink;
    });
    return candidates;
}

} // namespace envscope
