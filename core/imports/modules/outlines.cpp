#include "core/imports/modules/outlines.h"

namespace envscope {

std::shared_ptr<const Outline> Outlines::of(QByteArrayView bytes, size_t hash, Outline::Options options) {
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
