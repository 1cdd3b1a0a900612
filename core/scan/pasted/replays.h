#pragma once

#include "core/model/answer.h"
#include "core/scan/scan.h"

namespace envscope {

/// The ways to do again what the message shows, the most faithful first. They are `base` with modules or a
/// program.
std::vector<ScanRequest> replaysOf(const Machine& machine, const PastedError& error, const ScanRequest& base);

/// `base` with the one statement that met an absent module or name; nothing if the message has no such
/// symptom.
std::optional<ScanRequest> replayOfStatement(const Machine& machine, const PastedError& error,
                                             const ScanRequest& base);

/// A traceback does not show what was imported earlier, so each package with an old runtime is tried first.
std::vector<ScanRequest> replaysAfterOthers(const EnvironmentReport& report, const ScanRequest& replay);

} // namespace envscope
