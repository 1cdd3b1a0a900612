#pragma once

#include "core/repair/preview.h"

/// Applying fixes. One EnvScope at a time may apply or undo one on a machine.
namespace envscope {

/// Throws InputError if the preview refuses it, if the machine has changed since, if a step fails, or if a
/// new scan finds harm that the rehearsal did not. All but an installer's work has then been taken back.
Outcome applyFix(const Workshop& workshop, const PreparedFix& fix, const Progress& progress = {});

/// Rolls back each fix, and finishes each undo, that was cut short. Returns those entries. It writes nothing
/// if nothing was.
std::vector<Entry> recoverFixes(const Workshop& workshop, const Progress& progress = {});

} // namespace envscope
