#include "core/binary/zip_archive.h"

#include "core/base/input_error.h"

#include <QHash>

#include <minizip/unzip.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

namespace envscope {
namespace {

constexpr ZPOS64_T maxMembers = 200'000;
constexpr qsizetype maxNameBytes = 1024;
/// A few long names can imply many times as many folders.
constexpr qsizetype maxEntries = 400'000;

/// The mapped bytes, as the file that minizip reads.
struct Stream {
    QByteArrayView bytes;
    ZPOS64_T position = 0;

    ZPOS64_T size() const { return static_cast<ZPOS64_T>(bytes.size()); }
};

uLong readStream(void* /*unused*/, void* opened, void* buffer, uLong size) {
    auto& stream = *static_cast<Stream*>(opened);
    const ZPOS64_T count = std::min<ZPOS64_T>(size, stream.size() - stream.position);
    if (count > 0)
        std::memcpy(buffer, stream.bytes.data() + stream.position, count);
    stream.position += count;
    return static_cast<uLong>(count);
}

long seekStream(void* /*unused*/, void* opened, ZPOS64_T offset, int origin) {
    auto& stream = *static_cast<Stream*>(opened);
    if (origin == ZLIB_FILEFUNC_SEEK_CUR)
        offset += stream.position;
    else if (origin == ZLIB_FILEFUNC_SEEK_END)
        offset += stream.size();
    if (offset > stream.size())
        return -1;
    stream.position = offset;
    return 0;
}

unzFile openStream(Stream& stream) {
    zlib_filefunc64_def calls{};
    calls.opaque = &stream;
    calls.zopen64_file = [](void* opaque, const void* /*name*/, int /*mode*/) { return opaque; };
    calls.zread_file = readStream;
    calls.zseek64_file = seekStream;
    calls.ztell64_file = [](void* /*unused*/, void* opened) {
        return static_cast<Stream*>(opened)->position;
    };
    calls.zclose_file = [](void* /*unused*/, void* /*opened*/) { return 0; };
    calls.zerror_file = [](void* /*unused*/, void* /*opened*/) { return 0; };
    return unzOpen2_64("", &calls);
}

struct Member {
    unz64_file_pos place{};
    qint64 size = 0;
};

InputError damaged() {
    return InputError(Message::tr("It is not a zip file, or its list of files is damaged."));
}

InputError tooMany() {
    return InputError(Message::tr("It holds over 200,000 files or folders, the limit for a zip file."));
}

} // namespace

struct ZipArchive::Parts {
    MappedFile file;
    Stream stream;
    std::unique_ptr<void, int (*)(unzFile)> zip{nullptr, unzClose};
    QHash<QString, Member> members;
    QHash<QString, std::vector<DirEntry>> listings{{QString(), {}}};

    void addCurrentMember();
    void addFolder(QString folder);
    void addEntry(const QString& path, bool isFolder, qint64 size);
};

void ZipArchive::Parts::addEntry(const QString& path, bool isFolder, qint64 size) {
    const qsizetype slash = path.lastIndexOf(u'/');
    listings[path.left(std::max(slash, qsizetype{0}))].push_back(
        {.name = path.mid(slash + 1), .isFolder = isFolder, .size = size});
}

/// Most zips name a folder only in the paths of its files.
void ZipArchive::Parts::addFolder(QString folder) {
    QStringList absent;
    for (; !listings.contains(folder); folder.truncate(std::max(folder.lastIndexOf(u'/'), qsizetype{0})))
        absent.prepend(folder);
    for (const QString& path : std::as_const(absent)) {
        listings.insert(path, {});
        addEntry(path, true, -1);
    }
    if (listings.size() + members.size() > maxEntries)
        throw tooMany();
}

void ZipArchive::Parts::addCurrentMember() {
    std::array<char, maxNameBytes + 1> name{};
    unz_file_info64 facts{};
    Member member;
    if (unzGetCurrentFileInfo64(zip.get(), &facts, name.data(), maxNameBytes, nullptr, 0, nullptr, 0) !=
            UNZ_OK ||
        unzGetFilePos64(zip.get(), &member.place) != UNZ_OK)
        throw damaged();
    const QString path = QString::fromUtf8(name.data());
    if (facts.size_filename > maxNameBytes || path.isEmpty() || path.startsWith(u'/') || path.contains(u"//"))
        return;
    addFolder(path.left(std::max(path.lastIndexOf(u'/'), qsizetype{0})));
    if (path.endsWith(u'/'))
        return;
    member.size = static_cast<qint64>(facts.uncompressed_size);
    if (!members.contains(path))
        addEntry(path, false, member.size);
    members.insert(path, member);
}

ZipArchive::ZipArchive(MappedFile file) : parts_(std::make_unique<Parts>()) {
    parts_->file = std::move(file);
    parts_->stream.bytes = parts_->file.bytes;
    parts_->zip.reset(openStream(parts_->stream));
    unz_global_info64 whole{};
    if (!parts_->zip || unzGetGlobalInfo64(parts_->zip.get(), &whole) != UNZ_OK)
        throw damaged();
    if (whole.number_entry > maxMembers)
        throw tooMany();
    for (ZPOS64_T index = 0; index < whole.number_entry; ++index) {
        if (index > 0 && unzGoToNextFile(parts_->zip.get()) != UNZ_OK)
            throw damaged();
        parts_->addCurrentMember();
    }
}

ZipArchive::~ZipArchive() = default;

std::vector<DirEntry> ZipArchive::list(const QString& folder) const {
    return parts_->listings.value(folder);
}

std::optional<QByteArray> ZipArchive::read(const QString& path, qsizetype maxBytes) const {
    const auto member = parts_->members.constFind(path);
    const qint64 limit = std::min<qint64>(maxBytes, std::numeric_limits<int>::max());
    if (member == parts_->members.constEnd() || member->size < 0 || member->size > limit)
        return std::nullopt;
    unzFile zip = parts_->zip.get();
    if (unzGoToFilePos64(zip, &member->place) != UNZ_OK || unzOpenCurrentFile(zip) != UNZ_OK)
        return std::nullopt;
    QByteArray bytes(member->size, Qt::Uninitialized);
    const int count = unzReadCurrentFile(zip, bytes.data(), static_cast<unsigned>(bytes.size()));
    // Closing it compares the checksum.
    if (unzCloseCurrentFile(zip) != UNZ_OK || count != bytes.size())
        return std::nullopt;
    return bytes;
}

} // namespace envscope
