#include "core/repair/toolbox.h"

#include "core/base/input_error.h"

#include <QDir>
#include <QSaveFile>

#include <atomic>
#include <filesystem>

namespace envscope {
namespace {

std::atomic<quintptr> ownerWindow = 0;

[[noreturn]] void fail(const QString& path, const Message& cause) {
    throw InputError(
        Message::tr("%1 could not be written: %2").arg(as::path(QDir::toNativeSeparators(path)), cause));
}

void copyFile(const QFileInfo& from, const QString& to) {
    constexpr qint64 blockSize = qint64{1} << 20;
    QFile source(from.filePath());
    if (!source.open(QIODevice::ReadOnly))
        throw InputError(
            Message::tr("%1 could not be read: %2")
                .arg(as::path(QDir::toNativeSeparators(from.filePath())), as::text(source.errorString())));
    QSaveFile copy(to);
    bool isWhole = copy.open(QIODevice::WriteOnly);
    while (isWhole && !source.atEnd()) {
        const QByteArray block = source.read(blockSize);
        isWhole = !block.isEmpty() && copy.write(block) == block.size();
    }
    if (!isWhole || !copy.commit())
        fail(to, Message::verbatim(copy.errorString()));
    if (QFile done(to); done.open(QIODevice::Append))
        done.setFileTime(from.lastModified(), QFileDevice::FileModificationTime);
    QFile::setPermissions(to, from.permissions());
}

} // namespace

void Toolbox::write(const QString& file, const QByteArray& bytes) const {
    std::optional<QString> failure;
    patiently([&] {
        QSaveFile saved(file);
        failure.reset();
        if (!saved.open(QIODevice::WriteOnly) || saved.write(bytes) != bytes.size() || !saved.commit())
            failure = saved.errorString();
        return saved.error() != QFile::RenameError;
    });
    if (failure)
        fail(file, Message::verbatim(*failure));
}

void Toolbox::point(const QString& link, const QString& text) const {
    const std::filesystem::path fresh = QString(link + ".envscope-partial").toStdU16String();
    std::error_code error;
    std::filesystem::remove(fresh, error);
    std::filesystem::create_symlink(text.toStdU16String(), fresh, error);
    if (!error)
        std::filesystem::rename(fresh, link.toStdU16String(), error);
    if (error)
        fail(link, Message::verbatim(QString::fromStdString(error.message())));
}

void Toolbox::copy(const QString& from, const QString& to) const {
    const QFileInfo source(from);
    if (source.isSymbolicLink() || source.isJunction())
        throw InputError(Message::tr("%1 is a link, which cannot be moved to another drive.")
                             .arg(as::path(QDir::toNativeSeparators(from))));
    if (!source.isDir()) {
        copyFile(source, to);
        return;
    }
    makeFolder(to);
    for (const QString& name :
         QDir(from).entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden | QDir::System))
        copy(from + u'/' + name, to + u'/' + name);
}

void Toolbox::remove(const QString& path) const {
    const QFileInfo info(path);
    if (!info.exists() && !info.isSymbolicLink())
        return;
    const bool isFolder = info.isDir() && !info.isSymbolicLink();
    QFile file(path);
    bool isGone = false;
    patiently([&] {
        // Windows does not delete a read-only file.
        isGone = isFolder ? QDir(path).removeRecursively()
                          : file.remove() ||
                                (file.setPermissions(file.permissions() | QFile::WriteUser) && file.remove());
        return isGone;
    });
    if (!isGone)
        fail(path, isFolder ? Message::tr("Something in it could not be removed.")
                            : Message::verbatim(file.errorString()));
}

void Toolbox::makeFolder(const QString& folder) const {
    if (!QDir().mkpath(folder))
        fail(folder, Message::verbatim(qt_error_string()));
}

void setPromptOwner(quintptr window) {
    ownerWindow = window;
}

quintptr promptOwner() {
    return ownerWindow;
}

const Toolbox& realToolbox() {
    static const Toolbox toolbox;
    return toolbox;
}

} // namespace envscope
