#pragma once

#include "core/machine/file_system.h"

#include <QByteArray>

#include <memory>
#include <optional>
#include <vector>

namespace envscope {

/// A zip file or an egg on Python's path. Paths inside it have `/` between their names. For one thread.
class ZipArchive {
public:
    /// Throws InputError.
    explicit ZipArchive(MappedFile file);
    ~ZipArchive();
    Q_DISABLE_COPY_MOVE(ZipArchive)

    /// What is directly inside a folder, which is empty for the top.
    std::vector<DirEntry> list(const QString& folder) const;
    /// Nothing if it is absent, damaged or larger than `maxBytes`.
    std::optional<QByteArray> read(const QString& path, qsizetype maxBytes) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace envscope
