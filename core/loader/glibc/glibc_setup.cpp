#include "core/loader/glibc/glibc_setup.h"

#include "core/base/ospath.h"

#include <QRegularExpression>

#include <algorithm>

namespace envscope {
namespace {

const QString cacheFile = "/etc/ld.so.cache";

QString multiarchOf(Architecture architecture) {
    return architecture == Architecture::Arm64 ? "lib/aarch64-linux-gnu" : "lib/x86_64-linux-gnu";
}

/// An entry's flags: an ELF library for glibc, and its processor.
int flagsOf(Architecture architecture) {
    return architecture == Architecture::Arm64 ? 0xa03 : 0x303;
}

/// Before glibc 2.32, a table of an older format came first in the cache.
ByteReader withoutOldTable(const ByteReader& file) {
    if (!file.view().starts_with("ld.so-1.7.0"))
        return file;
    return file.from((16 + quint64{file.u32(12)} * 12 + 7) / 8 * 8);
}

} // namespace

void GlibcSetup::read() {
    static const QRegularExpression separator(R"([:\s]+)");
    preloads_ = QString(machine_.variable("LD_PRELOAD") + u' ' +
                        disk().readText("/etc/ld.so.preload").value_or(QString()))
                    .split(separator, Qt::SkipEmptyParts);
    try {
        if (const auto file = disk().map(cacheFile).value)
            readCache(ByteReader(file->bytes));
    } catch (const InputError& error) {
        cache_.clear();
        machine_.notices().add(cacheFile,
                               Message::tr("%1 It was passed over, as glibc would.").arg(error.message()));
    }
}

void GlibcSetup::readCache(const ByteReader& file) {
    constexpr quint64 headerSize = 48;
    constexpr quint64 entrySize = 24;
    constexpr size_t maxPathLength = 4096;
    const ByteReader cache = withoutOldTable(file);
    if (!cache.view().starts_with("glibc-ld.so.cache1.1"))
        throw InputError(Message::tr("It is not of a format that EnvScope knows."));
    const ByteReader entries = cache.slice(headerSize, cache.u32(20) * entrySize);
    for (quint64 entry = 0; entry < entries.size(); entry += entrySize) {
        const auto text = [&](quint64 field) {
            return toText(cache.from(entries.u32(entry + field)).zeroTerminated(maxPathLength));
        };
        // Builds for particular processors have the same symbols as the plain one.
        if (const std::pair key(text(4), static_cast<int>(entries.u32(entry)));
            entries.u64(entry + 16) == 0 && !cache_.contains(key))
            cache_.insert(key, text(8));
    }
}

QString GlibcSetup::cached(const QString& name, Architecture architecture) const {
    return cache_.value({name, flagsOf(architecture)});
}

QString GlibcSetup::libFolder(Architecture architecture) const {
    if (QString multiarch = multiarchOf(architecture); disk().isFolder("/usr/" + multiarch))
        return multiarch;
    return "lib64";
}

std::optional<QStringList> GlibcSetup::cachedNames(const QString& start) const {
    if (cache_.isEmpty())
        return std::nullopt;
    QStringList names;
    for (auto entry = cache_.keyBegin(); entry != cache_.keyEnd(); ++entry) {
        if (entry->first.startsWith(start))
            names.append(entry->first);
    }
    names.sort();
    return names;
}

QStringList GlibcSetup::defaultFolders(Architecture architecture) const {
    const QString lib = libFolder(architecture);
    QStringList folders{u'/' + lib, "/usr/" + lib};
    if (lib != u"lib64")
        folders << "/lib" << "/usr/lib";
    return folders;
}

Architecture GlibcSetup::nativeArchitecture() const {
    if (disk().isFile("/lib/ld-linux-aarch64.so.1") && !disk().isFile("/lib64/ld-linux-x86-64.so.2"))
        return Architecture::Arm64;
    return Architecture::X64;
}

QString GlibcSetup::findForAnyProgram(const QString& name) const {
    const Architecture native = nativeArchitecture();
    for (const QString& folder : ospath::splitList(machine_.variable("LD_LIBRARY_PATH")) +
                                     QStringList{ospath::parent(cached(name, native))} +
                                     defaultFolders(native)) {
        if (QString file = disk().file(ospath::join(folder, name)); !file.isEmpty())
            return file;
    }
    return {};
}

QVersionNumber GlibcSetup::version() const {
    const BinaryPtr libc = binaries_.open(findForAnyProgram("libc.so.6"));
    if (!libc->elf)
        return {};
    QVersionNumber newest;
    for (const ElfVersion& each : libc->elf->versions())
        newest = std::max(newest, QVersionNumber::fromString(toText(each.name).section(u'_', 1)));
    return newest;
}

} // namespace envscope
