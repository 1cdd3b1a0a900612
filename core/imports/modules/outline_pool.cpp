#include "core/imports/modules/outline_pool.h"

#include <QHash>

namespace envscope {

std::shared_ptr<const Outline> OutlinePool::of(QByteArrayView bytes, Outline::Options options) {
    // Only with a seed does Qt use the processor's own instructions, which are several times faster.
    constexpr size_t seed = 1;
    const size_t hash = bytes.size() > Outline::maxBytes ? 0 : qHash(bytes, seed);
    QMutexLocker all(&mutex_);
    if (bytes_ > maxBytes) {
        slots_.clear();
        bytes_ = 0;
    }
    std::shared_ptr<Slot>& kept =
        slots_[{hash, bytes.size(), options.keepsTypeOperators, options.checksFunctions}];
    if (!kept) {
        kept = std::make_shared<Slot>();
        bytes_ += bytes.size();
    }
    const std::shared_ptr<Slot> slot = kept;
    all.unlock();

    const QMutexLocker one(&slot->mutex);
    if (!slot->outline)
        slot->outline = std::make_shared<const Outline>(bytes, options);
    return slot->outline;
}

} // namespace envscope
