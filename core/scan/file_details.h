#pragma once

#include "core/machine/machine.h"
#include "core/model/fault.h"
#include "core/model/file_details.h"
#include "core/model/scan.h"

namespace envscope {

/// For one request of a report. `path` is the file that it stands for, or empty if there is none. It reads
/// that whole file, which no scan does.
FileDetails readFileDetails(const Machine& machine, const Scan& scan, const EnvironmentReport& report,
                            const RequestIndex& request, const QString& path);

} // namespace envscope
