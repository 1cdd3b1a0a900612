#pragma once

#include "core/model/scan.h"

/// Which parts of a report an environment's page shows.
namespace envscope::ui {

/// Python stops at an import's first cause, so only that one has a message.
QString messageFor(const EnvironmentReport& report, const Finding& finding);
/// The chain says nothing of modules that reach no framework and whose libraries all load.
bool needsChain(const EnvironmentReport& report);
/// The graph of all imports would be no use, so it is that of the first whose libraries fail.
EnvironmentReport graphedPartOf(const EnvironmentReport& report);

} // namespace envscope::ui
