#pragma once

#include "core/model/answer.h"

namespace envscope {

/// How well a finding accounts for a message.
enum class Fit {
    None,
    /// It stops an import that the message shows to have failed, but with another exception.
    SameImport,
    /// It is a failure of the same kind.
    SameKind,
    /// It gives this very exception.
    Exact,
};

/// Whether the message shows an import or Python's start to have failed, or shows no exception at all.
bool mayBeAboutImports(const PastedError& error);

/// Leaves only the findings that fit best, and says how well. `isReplayed` means that the report's imports
/// are the message's own.
Fit keepWhatFits(EnvironmentReport& report, const PastedError& error, bool isReplayed);

} // namespace envscope
