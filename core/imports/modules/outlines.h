#pragma once

#include "core/model/environment.h"
#include "core/python/outline/outline.h"

#include <QHash>
#include <QMutex>

#include <map>

namespace envscope {

Outline::Options outlineOptionsFor(const Environment& environment);

/// The outlines of one scan. Files with the same bytes share one. Safe from any thread.
class Outlines {
public:
    struct File {
        std::shared_ptr<const Outline> outline;
        qsizetype size = 0;
    };

    File of(QByteArrayView bytes, Outline::Options options);

    /// So that the file need not be read again. Only for an outline that has not checked its functions.
    void remember(const QString& path, Outline::Options options, const File& file);
    std::optional<File> remembered(const QString& path, Outline::Options options);
    /// Forgets the paths below a folder, so that memory does not grow with the environments.
    void release(const QString& folder);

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
    QHash<std::pair<QString, bool>, File> files_;
    qsizetype bytes_ = 0;
};

} // namespace envscope
