#pragma once

#include "core/machine/disk.h"
#include "core/model/walk_report.h"

#include <atomic>
#include <chrono>
#include <functional>

namespace envscope {

struct WalkLimits {
    int depth = 6;
    int folders = 200'000;
    std::chrono::milliseconds time{20'000};
};

/// Sees a folder with its entries, and removes from them the subfolders that need no visit.
using FolderVisitor = std::function<void(const QString& folder, std::vector<DirEntry>& entries)>;

/// Visits shallow folders first, so that a limit cuts off the least likely places, and links last, so that
/// a folder is met under its own name. No folder is visited twice.
WalkReport walkFolders(const Disk& disk, const QStringList& roots, const WalkLimits& limits,
                       const std::atomic_bool& cancelled, const FolderVisitor& visit);

} // namespace envscope
