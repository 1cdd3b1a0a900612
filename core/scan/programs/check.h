#pragma once

#include "core/model/answer.h"
#include "core/scan/scan.h"

namespace envscope {

/// Reads a script, notebook, list of requirements or project, by the machine's own path or a local one.
/// Throws InputError.
std::shared_ptr<const Program> openProgram(Machine& machine, const QString& path);

/// Judges the request's program in the environment that it names, or else in the one that the program would
/// get, and then looks for others that would serve. Throws InputError.
Check checkProgram(const Machine& machine, ScanRequest request, const std::atomic_bool& cancelled = false);

} // namespace envscope
