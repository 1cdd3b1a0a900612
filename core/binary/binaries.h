#pragma once

#include "core/binary/elf_image.h"
#include "core/binary/pe_image.h"
#include "core/machine/disk.h"

namespace envscope {

/// A DLL, module or program on the disk.
struct Binary {
    QString path;
    MappedFile file;
    /// Absent if the file is damaged or could not be read.
    std::optional<PeImage> image;
    /// On Linux, this stands in its place.
    std::optional<ElfImage> elf;
    bool isReadable = false;
    /// Why there is no image.
    Message problem;

    /// How glibc words that.
    QString glibcWords;
    /// For Linux, what follows `.so.` in the name of the file itself, behind any link.
    QVersionNumber versionInName;

    bool isWhole() const { return image || elf; }
    QVersionNumber version() const { return image ? image->fileVersion() : versionInName; }
    QVersionNumber linkerVersion() const;
    Architecture architecture() const;
    /// The name of the first DLL that it imports and that matches one of the patterns; empty if none does.
    QString importLike(std::initializer_list<QStringView> patterns) const;
    QString textStartingWith(std::string_view prefix) const;
};

using BinaryPtr = std::shared_ptr<const Binary>;

/// Reads each binary once in a scan. Safe from any thread.
class Binaries {
public:
    explicit Binaries(const Disk& disk) : disk_(disk) {}

    /// Never null. A damaged file also becomes a notice.
    BinaryPtr open(const QString& path) const;
    /// Unmaps what lies below a folder, so that memory does not grow with the number of environments.
    void release(const QString& folder) const;

private:
    const Disk& disk_;
    mutable QMutex mutex_;
    mutable QHash<QString, BinaryPtr> open_;
};

} // namespace envscope
