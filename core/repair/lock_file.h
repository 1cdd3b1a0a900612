#pragma once

#include <QLockFile>

#include <memory>

namespace envscope {

/// Takes a lock, by local path, until the result is dropped or this process ends. Null if it cannot, and
/// `error` then says why.
std::unique_ptr<QLockFile> tryLock(const QString& file, QLockFile::LockError* error = nullptr);

} // namespace envscope
