#include "core/imports/modules/outlines.h"

#include "core/base/ospath.h"

namespace envscope {

Outline::Options outlineOptionsFor(const Environment& environment) {
    return {.keepsTypeOperators = !environment.pythonIsAtLeast(3, 10)};
}

Outlines::File Outlines::of(QByteArrayView bytes, Outline::Options options) {
    const size_t hash = bytes.size() > Outline::maxBytes ? 0 : qHash(bytes);
    QMutexLocker all(&mutex_);
    if (bytes_ > maxBytes) {
        slots_.clear();
        files_.clear();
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
    return {slot->outline, bytes.size()};
}

void Outlines::remember(const QString& path, Outline::Options options, const File& file) {
    const QMutexLocker lock(&mutex_);
    files_.insert({path, options.keepsTypeOperators}, file);
}

std::optional<Outlines::File> Outlines::remembered(const QString& path, Outline::Options options) {
    const QMutexLocker lock(&mutex_);
    const auto known = files_.constFind({path, options.keepsTypeOperators});
    if (known == files_.cend())
        return std::nullopt;
    return *known;
}

void Outlines::release(const QString& folder) {
    const QMutexLocker lock(&mutex_);
    files_.removeIf([&](const auto& item) { return ospath::isInside(item.key().first, folder); });
}

} // namespace envscope
