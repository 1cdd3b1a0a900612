#pragma once

#include "core/model/notice.h"

#include <QMutex>

#include <set>
#include <vector>

namespace envscope {

/// Collects notices from any thread, each once, in an order that does not depend on timing.
class Notices {
public:
    void add(const QString& path, const Message& message) {
        const QMutexLocker lock(&mutex_);
        notices_.insert({path, message});
    }

    std::vector<Notice> all() const {
        const QMutexLocker lock(&mutex_);
        return {notices_.begin(), notices_.end()};
    }

private:
    mutable QMutex mutex_;
    std::set<Notice> notices_;
};

} // namespace envscope
