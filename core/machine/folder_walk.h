#pragma once

#include "core/machine/disk.h"

#include <atomic>
#include <chrono>
#include <functional>

namespace envscope {

struct WalkLimits {
    int depth = 6;
    int folders = 200'000;
    std::chrono::milliseconds time{20'000};
};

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

/// Sees a folder with its entries, and removes from them the subfolders that need no visit.
using FolderVisitor = std::function<void(const QString& folder, std::vector<DirEntry>& entries)>;

/// Visits shallow folders first, so that a limit cuts off the least likely places, and links last, so that
/// a folder is met under its own name. No folder is visited twice.
WalkReport walkFolders(const Disk& disk, const QStringList& roots, const WalkLimits& limits,
                       const std::atomic_bool& cancelled, const FolderVisitor& visit);

} // namespace envscope
