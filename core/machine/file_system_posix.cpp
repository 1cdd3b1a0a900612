#include "core/machine/file_system.h"

#include "core/text.h"

#include <QFile>
#include <QScopeGuard>

#include <dirent.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace envscope {
namespace {

IoError lastError() {
    const int code = errno;
    if (code == ENOENT || code == ENOTDIR || code == ENAMETOOLONG)
        return {IoFault::Absent};
    return {code == ELOOP ? IoFault::LinkLoop : IoFault::Unreadable, qt_error_string(code)};
}

FileId idOf(const struct stat& status) {
    return {status.st_dev, status.st_ino};
}

class PosixFileSystem final : public FileSystem {
public:
    bool ignoresCase() const override { return false; }

    IoResult<DirEntry> lookup(const QString& folder, const QString& name) const override {
        const QByteArray path = QFile::encodeName(folder + u'/' + name);
        struct stat status{};
        if (lstat(path.constData(), &status) != 0)
            return {.error = lastError()};
        const bool isLink = S_ISLNK(status.st_mode);
        if (isLink && stat(path.constData(), &status) != 0)
            return {.error = lastError()};
        return {DirEntry{.name = name, .isFolder = S_ISDIR(status.st_mode), .isLink = isLink}};
    }

    IoResult<Listing> list(const QString& folder) const override {
        DIR* stream = opendir(QFile::encodeName(folder).constData());
        if (stream == nullptr)
            return {.error = lastError()};
        const auto closer = qScopeGuard([stream] { closedir(stream); });
        const int descriptor = dirfd(stream);

        Listing listing;
        struct stat status{};
        if (descriptor >= 0 && fstat(descriptor, &status) == 0)
            listing.id = idOf(status);
        while (const dirent* item = readdir(stream)) {
            DirEntry entry{.name = QFile::decodeName(item->d_name),
                           .isFolder = item->d_type == DT_DIR,
                           .isLink = item->d_type == DT_LNK};
            if (entry.name == u"." || entry.name == u"..")
                continue;
            // Some mounted disks do not give a type with the name.
            if (item->d_type == DT_UNKNOWN)
                entry = lookup(folder, entry.name).value.value_or(entry);
            listing.entries.push_back(std::move(entry));
        }
        return {std::move(listing)};
    }

    IoResult<MappedFile> map(const QString& file) const override {
        // Without O_NONBLOCK, opening a pipe would wait for a writer.
        const int descriptor = open(QFile::encodeName(file).constData(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
        if (descriptor < 0)
            return {.error = lastError()};
        const auto closer = qScopeGuard([descriptor] { close(descriptor); });

        struct stat status{};
        if (fstat(descriptor, &status) != 0)
            return {.error = lastError()};
        if (!S_ISREG(status.st_mode))
            return {.error = {IoFault::Unreadable, Text::tr("not a regular file")}};
        const auto size = static_cast<size_t>(status.st_size);
        if (size == 0)
            return {MappedFile{}};
        void* view = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
        if (view == MAP_FAILED)
            return {.error = lastError()};
        return {MappedFile{{static_cast<const char*>(view), status.st_size},
                           {view, [size](void* mapped) { munmap(mapped, size); }}}};
    }

    std::optional<FileId> identify(const QString& path) const override {
        struct stat status{};
        if (stat(QFile::encodeName(path).constData(), &status) != 0)
            return std::nullopt;
        return idOf(status);
    }
};

} // namespace

const FileSystem& hostFileSystem() {
    static const PosixFileSystem files;
    return files;
}

} // namespace envscope
