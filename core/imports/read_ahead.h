#pragma once

#include "core/imports/modules/outlines.h"
#include "core/imports/replay.h"

#include <atomic>
#include <functional>

namespace envscope {

/// Starts a job on another thread if a core is idle, and drops it otherwise. It may be empty.
using IdleCore = std::function<void(std::function<void()>)>;

/// While it exists, an idle core outlines the files that these modules are likely to import. That only fills
/// the scan's `Outlines`, so no verdict depends on how far it gets.
class ReadAhead {
public:
    ReadAhead(const Replayer& replayer, const QStringList& tops, const IdleCore& idleCore);
    ~ReadAhead() { *isOver_ = true; }
    Q_DISABLE_COPY_MOVE(ReadAhead)

private:
    std::shared_ptr<std::atomic_bool> isOver_ = std::make_shared<std::atomic_bool>();
};

} // namespace envscope
