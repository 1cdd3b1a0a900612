#pragma once

#include "core/python/outline/outline.h"

#include <QMutex>

#include <map>

namespace envscope {

/// The outlines of one scan. Files with the same bytes share one. Safe from any thread.
class Outlines {
public:
    static size_t hashOf(QByteArrayView bytes) { return qHash(bytes); }

    std::shared_ptr<const Outline> of(QByteArrayView bytes, size_t hash, Outline::Options options);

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
