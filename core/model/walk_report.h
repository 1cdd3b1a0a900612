#pragma once

#include <QStringList>
#include <vector>

namespace envscope {

enum class StopReason {
    Depth,
    FolderLimit,
    TimeLimit,
    Cancelled,
    Unreadable,
    LinkLoop,
    Network,
    Placeholder
};

/// The places that a walk left out for one reason.
struct WalkStop {
    static constexpr qsizetype maxExamples = 50;
    StopReason reason;
    int count = 0;
    QStringList examples;
};

struct WalkReport {
    QStringList roots;
    int depthLimit = 0;
    int foldersListed = 0;
    std::vector<WalkStop> stops;
};

} // namespace envscope
