#pragma once

#include "core/model/file_details.h"
#include "core/report/graph/dll_graph.h"
#include "core/report/wording.h"

namespace envscope {

/// What the scan already knows of a node. It reads nothing.
std::vector<wording::Section> recordedDetails(const EnvironmentReport& report, const GraphNode& node);

/// The same, with what was read from the disk.
std::vector<wording::Section> detailsOf(const EnvironmentReport& report, const GraphNode& node,
                                        const FileDetails& details);

} // namespace envscope
