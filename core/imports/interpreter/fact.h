#pragma once

#include "core/model/trace.h"

#include <memory>

namespace envscope::py {

/// Something about this machine that a value or an exception comes from. A released package imports on its
/// author's machine, so an exception is believed only if such a fact leads to it, and that fact is its cause.
struct Fact {
    /// What the cause is called if the code fails by it.
    Obstacle obstacle;
    /// For a failure that was caught: its lines from the catching frame inwards.
    std::vector<CodeLine> tail;
    /// Set if a compiled file failed to load, or a recipe failed.
    std::shared_ptr<const ImportResult> attempt;
    /// Set if EnvScope cannot tell what happens here.
    Message gap;
    /// Set for what comes from a top-level module whose release the code's own metadata rules out.
    std::string_view partner;
    /// The value is the `lib` that cffi has compiled into `partner`, which may then be any release.
    bool isCffiLibrary = false;
};

/// Which of two facts is the likelier cause. Null weighs least.
inline int weightOf(const Fact* fact) {
    if (fact == nullptr)
        return 0;
    switch (fact->obstacle.kind) {
    case Obstacle::Kind::SystemRefused: return 1;
    case Obstacle::Kind::PythonRefused: return 2;
    case Obstacle::Kind::Raised: return 3;
    case Obstacle::Kind::FileAbsent: return 4;
    case Obstacle::Kind::VersionRefused: return 5;
    default: return 6;
    }
}

/// Something has failed already, where the other facts only describe the machine.
inline bool isFailure(const Fact* fact) {
    return weightOf(fact) == 6;
}

/// A failure, or another package's version.
inline bool isStrong(const Fact* fact) {
    return weightOf(fact) >= 5;
}

inline const Fact* weightier(const Fact* one, const Fact* other) {
    return weightOf(other) > weightOf(one) ? other : one;
}

} // namespace envscope::py
