#include "core/repair/lock_file.h"

namespace envscope {

std::unique_ptr<QLockFile> tryLock(const QString& file, QLockFile::LockError* error) {
    auto lock = std::make_unique<QLockFile>(file);
    // A download, or conda, can take hours. A lock whose process is gone is stale all the same.
    lock->setStaleLockTime(0);
    if (lock->tryLock())
        return lock;
    if (error != nullptr)
        *error = lock->error();
    return nullptr;
}

} // namespace envscope
