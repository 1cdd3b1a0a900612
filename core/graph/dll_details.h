#pragma once

#include "core/graph/dll_graph.h"
#include "core/report/wording.h"

namespace envscope {

/// What the scan already knows of a node. It reads nothing.
std::vector<wording::Section> recordedDetails(const EnvironmentReport& report, const GraphNode& node);

/// The same, with what only the disk can add: version, owner, signer, toolset and the other copies.
std::vector<wording::Section> readDetails(const Machine& machine, const Scan& scan,
                                          const EnvironmentReport& report, const GraphNode& node);

} // namespace envscope
