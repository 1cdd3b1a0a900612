#pragma once

#include "core/inventory/package_index.h"
#include "core/model/answer.h"

namespace envscope {

/// One package calls another's function with arguments that it does not take.
struct RefusedCall {
    /// Where the call stands.
    QString file;
    /// The one of the two that builds on the other.
    const Package* dependent = nullptr;
    const Package* provider = nullptr;
};

/// Nothing unless the caller's own code spells the call out: what it only passes on may be the user's
/// mistake.
std::optional<RefusedCall> refusedCallOf(const PackageIndex& index, const Symptom& symptom);

} // namespace envscope
