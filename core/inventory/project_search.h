#pragma once

#include "core/machine/folder_walk.h"
#include "core/machine/machine.h"

namespace envscope {

struct SearchListener {
    std::function<void(const QString&)> found;
    /// Optional. It hears of one folder in some hundreds.
    std::function<void(const QString&)> reached;
};

/// Walks `addedRoots`, the profile and the fixed drives for environments that are listed nowhere.
WalkReport searchForEnvironments(const Machine& machine, const QStringList& addedRoots,
                                 const WalkLimits& limits, const std::atomic_bool& cancelled,
                                 const SearchListener& listener);

} // namespace envscope
