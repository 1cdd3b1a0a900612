#include "core/inventory/distributions.h"

#include "core/base/message.h"
#include "core/base/ospath.h"
#include "core/inventory/eggs.h"
#include "core/python/metadata.h"
#include "core/python/name.h"

#include <QUrl>

namespace envscope {
namespace {

using ospath::child;

Metadata readMetadata(const Disk& disk, const QString& folder) {
    // An old egg's record is a single file.
    const bool isOneFile = disk.isFile(folder);
    const QString name = isEggMetadata(folder) ? "PKG-INFO" : "METADATA";
    const QString file = isOneFile ? folder : child(folder, name);
    const QString text =
        isOneFile ? disk.readText(file).value_or(QString()) : readMetadataFile(disk, folder, name);
    Metadata metadata = parseMetadata(text.toUtf8());
    if (!metadata.unreadable.isEmpty())
        disk.notices().add(file,
                           Message::tr("\"%1\" is not a requirement as pip reads them, and was not checked.")
                               .arg(as::text(metadata.unreadable.first().left(100))));
    return metadata;
}

/// As `platform.machine()`. A 32-bit Python answers with the processor of Windows, which its own files do not
/// tell.
QString processorOf(const Environment& environment) {
    const bool isLinux = environment.os().isLinux();
    switch (environment.architecture) {
    case Architecture::Arm64: return isLinux ? "aarch64" : "ARM64";
    case Architecture::X64: return isLinux ? "x86_64" : "AMD64";
    default: return {};
    }
}

/// An upgrade that was cut short can leave the earlier release's record beside the later one's.
bool supersedes(const Distribution& one, const Distribution& other) {
    return ospath::parent(one.metadata) == ospath::parent(other.metadata) &&
           Version::parse(one.version) > Version::parse(other.version);
}

} // namespace

Interpreter interpreterOf(const Environment& environment) {
    return {.python = environment.python,
            .isWindows = !environment.os().isLinux(),
            .machine = processorOf(environment),
            .isFreeThreaded = environment.isFreeThreaded};
}

QList<Requirement> readRequirementsOfExtras(const Disk& disk, const Environment& environment,
                                            const Distribution& distribution, const QStringList& extras) {
    if (extras.isEmpty())
        return {};
    const Interpreter interpreter = interpreterOf(environment);
    QList<Requirement> requirements = readMetadata(disk, distribution.metadata).requirements;
    requirements.removeIf([&](const Requirement& each) {
        const auto isFor = [&](const QString& extra) {
            return each.marker && each.marker->holds(interpreter, extra) == true;
        };
        return isFor({}) || std::ranges::none_of(extras, isFor);
    });
    return requirements;
}

Distribution readDistribution(const Disk& disk, const Environment& environment, const QString& metadata) {
    Metadata read = readMetadata(disk, metadata);
    if (isEggMetadata(metadata) && read.requirements.isEmpty())
        read.requirements = parseEggRequirements(readMetadataFile(disk, metadata, "requires.txt").toUtf8());

    const Interpreter interpreter = interpreterOf(environment);
    read.requirements.removeIf([&](const Requirement& each) {
        return each.marker && !each.marker->holds(interpreter).value_or(false);
    });
    const QString stem = stemOfMetadata(metadata);
    if (read.name.isEmpty())
        read.name = stem.section(u'-', 0, 0);
    if (read.version.isEmpty())
        read.version = stem.section(u'-', 1, 1);
    return {.name = normalName(read.name),
            .version = read.version,
            .metadata = metadata,
            .requirements = read.requirements};
}

std::map<QString, Distribution> readDistributions(const Disk& disk, const Environment& environment) {
    std::map<QString, Distribution> found;
    for (const QString& folder : environment.modulePath) {
        for (const QString& metadata :
             metadataFoldersOf(disk, environment, folder) + disk.files(folder, u"*.egg-info")) {
            if (ospath::name(metadata).startsWith(u'~'))
                continue;
            const Distribution read = readDistribution(disk, environment, metadata);
            const auto [place, isFirst] = found.try_emplace(read.name, read);
            if (!isFirst && supersedes(read, place->second))
                place->second = read;
        }
    }
    return found;
}

QString readInstaller(const Disk& disk, const QString& metadata) {
    return disk.readText(child(metadata, "INSTALLER")).value_or(QString()).trimmed();
}

std::optional<DirectUrl> readOrigin(const Disk& disk, const QString& metadata) {
    // `setup.py develop` leaves the record in the checkout itself.
    const QString folder = ospath::parent(metadata);
    if (metadata.endsWith(u".egg-info", Qt::CaseInsensitive) &&
        !ospath::matches(ospath::name(folder), u"*-packages"))
        return DirectUrl{.kind = DirectUrl::Kind::Folder,
                         .url = QUrl::fromLocalFile(QString(folder).replace(u'\\', u'/')).toString(),
                         .isEditable = true};
    // conda's packages keep the address of the folder that they were built in.
    const std::optional<QString> text = disk.readText(child(metadata, "direct_url.json"));
    if (!text || readInstaller(disk, metadata) == u"conda")
        return std::nullopt;
    return DirectUrl::parse(text->toUtf8());
}

} // namespace envscope
