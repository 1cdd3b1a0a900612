#pragma once

#include "core/python/outline/outline.h"

#include <QMutex>

#include <map>

namespace envscope {

/// Files with the same bytes share one outline. It knows no paths, so it cannot go stale, and may serve all
/// the scans of a rehearsal. Safe from any thread.
class OutlinePool {
public:
    std::shared_ptr<const Outline> of(QByteArrayView bytes, Outline::Options options);

private:
    /// Of source. Past this it starts afresh, so that memory does not grow with unlike environments.
    static constexpr qsizetype maxBytes = qsizetype{400} << 20;

    using Key = std::tuple<size_t, qsizetype, bool, bool>;

    struct Slot {
        QMutex mutex;
        std::shared_ptr<const Outline> outline;
    };

    QMutex mutex_;
    std::map<Key, std::shared_ptr<Slot>> slots_;
    qsizetype bytes_ = 0;
};

} // namespace envscope
