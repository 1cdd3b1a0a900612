#include "core/inventory/eggs.h"

#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/binary/zip_archive.h"

namespace envscope {
namespace {

constexpr qsizetype maxZippedBytes = qsizetype{4} << 20;
constexpr QStringView insideEgg = u"EGG-INFO";

bool isInsideEgg(const QString& metadata) {
    return ospath::same(ospath::name(metadata), insideEgg);
}

QString readZipped(const Disk& disk, const QString& egg, const QString& member) {
    const std::optional<MappedFile> mapped = disk.map(egg).value;
    if (!mapped)
        return {};
    try {
        return decodeText(ZipArchive(*mapped).read(member, maxZippedBytes).value_or(QByteArray()));
    } catch (const InputError& error) {
        disk.notices().add(egg, error.message());
        return {};
    }
}

} // namespace

bool isEggMetadata(const QString& metadata) {
    return metadata.endsWith(u".egg-info", Qt::CaseInsensitive) || isInsideEgg(metadata);
}

QString stemOfMetadata(const QString& metadata) {
    return ospath::name(isInsideEgg(metadata) ? ospath::parent(metadata) : metadata).section(u'.', 0, -2);
}

QStringList metadataFoldersOf(const Disk& disk, const Environment& environment, const QString& entry) {
    QStringList folders = disk.folders(entry, u"*.dist-info") + disk.folders(entry, u"*.egg-info");
    if (entry.endsWith(u".egg", Qt::CaseInsensitive)) {
        const QString own = ospath::child(entry, insideEgg.toString());
        if (!readMetadataFile(disk, own, "PKG-INFO").isEmpty())
            folders.append(own);
    }
    for (const QString& link : disk.files(entry, u"*.egg-link")) {
        const QString target = disk.readText(link).value_or(QString()).section(u'\n', 0, 0).trimmed();
        const QString checkout = disk.folder(ospath::join(entry, target));
        if (!environment.modulePath.contains(checkout))
            folders += disk.folders(checkout, u"*.egg-info");
    }
    return ospath::unique(folders);
}

QString readMetadataFile(const Disk& disk, const QString& metadata, const QString& name) {
    if (isInsideEgg(metadata) && disk.isFile(ospath::parent(metadata)))
        return readZipped(disk, ospath::parent(metadata), insideEgg.toString() + u'/' + name);
    return disk.readText(ospath::child(metadata, name)).value_or(QString());
}

} // namespace envscope
