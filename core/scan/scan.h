#pragma once

#include "core/machine/folder_walk.h"
#include "core/machine/machine.h"
#include "core/model/scan.h"

namespace envscope {

class OutlinePool;

struct ScanRequest {
    /// Limits the scan to these environments, by Windows path or by local path.
    QStringList environments;
    /// Imported in this order in one process. If empty, each module has a process to itself.
    QStringList modules;
    WalkLimits walk;
    /// Local folders to search as well. Those that are not on the machine are passed over.
    QStringList addedFolders;
    /// A program that embeds Python, to be started instead of python.exe; by Windows path or by local path.
    QString host;
    Depth depth = Depth::Full;
    /// If there is one, it is judged in the place of any module.
    std::shared_ptr<const Program> program;
    /// For scans of nearly the same files, one after another.
    std::shared_ptr<OutlinePool> outlines;
};

/// Hears of a scan's results as they come, from any of its threads. Each is optional.
struct ScanObserver {
    /// Once, before any environment: the scan with its machine and inventory alone.
    std::function<void(const Scan&)> started;
    /// In a full scan, it first gets every environment's quick pass, unfinished, and then each whole report.
    std::function<void(const EnvironmentReport&)> judged;
    /// Now and then, with the folder that the search has reached.
    std::function<void(const QString&)> searching;
    /// An environment's path, how many of its modules the deep pass has judged, and of how many.
    std::function<void(const QString&, int, int)> progressed;
};

/// Throws InputError for a request that names no environment or no module. Everything else that goes wrong
/// becomes a notice. Once `cancelled` is set it soon returns what it has.
Scan runScan(const Machine& machine, const ScanRequest& request, const std::atomic_bool& cancelled = false,
             const ScanObserver& observer = {});

} // namespace envscope
