#pragma once

#include <QMutex>
#include <QString>

#include <set>
#include <tuple>
#include <vector>

namespace envscope {

/// Something that the scan could not read or had to assume. It is not a finding.
struct Notice {
    QString path;
    QString message;
    bool operator<(const Notice& other) const {
        return std::tie(path, message) < std::tie(other.path, other.message);
    }
};

/// Collects notices from any thread, each once, in an order that does not depend on timing.
class Notices {
public:
    void add(const QString& path, const QString& message) {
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
