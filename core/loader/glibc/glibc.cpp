#include "core/loader/glibc/glibc.h"

#include "core/base/ospath.h"

#include <QRegularExpression>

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

} // namespace

Glibc::Glibc(const Machine& machine) : machine_(machine) {
    static const QRegularExpression separator(R"([:\s]+)");
    if (!machine.os().isLinux())
        return;
    const Disk& disk = machine.disk();
    preloads_ = QString(machine.variable("LD_PRELOAD") + u' ' +
                        disk.readText("/etc/ld.so.preload").value_or(QString()))
                    .split(separator, Qt::SkipEmptyParts);
    try {
        if (const auto file = disk.map(cacheFile).value)
            readCache(ByteReader(file->bytes));
    } catch (const InputError& error) {
        cache_.clear();
        machine.notices().add(cacheFile,
                              Message::tr("%1 It was passed over, as glibc would.").arg(error.message()));
    }
}

void Glibc::readCache(const ByteReader& file) {
    constexpr quint64 headerSize = 48;
    constexpr quint64 entrySize = 24;
    constexpr size_t maxPathLength = 4096;
    // Before glibc 2.32, a table of an older format came first.
    const quint64 start =
        file.view().starts_with("ld.so-1.7.0") ? (16 + quint64{file.u32(12)} * 12 + 7) / 8 * 8 : 0;
    const ByteReader cache = file.from(start);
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

QString Glibc::cached(const QString& name, Architecture architecture) const {
    return cache_.value({name, flagsOf(architecture)});
}

QString Glibc::libFolder(Architecture architecture) const {
    return machine_.disk().isFolder("/usr/" + multiarchOf(architecture)) ? multiarchOf(architecture)
                                                                         : "lib64";
}

QStringList Glibc::defaultFolders(Architecture architecture) const {
    const QString lib = libFolder(architecture);
    const QStringList own{u'/' + lib, "/usr/" + lib};
    return lib == u"lib64" ? own : own + QStringList{"/lib", "/usr/lib"};
}

Architecture Glibc::nativeArchitecture() const {
    const Disk& disk = machine_.disk();
    return disk.isFile("/lib/ld-linux-aarch64.so.1") && !disk.isFile("/lib64/ld-linux-x86-64.so.2")
               ? Architecture::Arm64
               : Architecture::X64;
}

QString Glibc::findForAnyProgram(const QString& name) const {
    const Architecture native = nativeArchitecture();
    for (const QString& folder : ospath::splitList(machine_.variable("LD_LIBRARY_PATH")) +
                                     QStringList{ospath::parent(cached(name, native))} +
                                     defaultFolders(native)) {
        if (QString file = machine_.disk().file(ospath::join(folder, name)); !file.isEmpty())
            return file;
    }
    return {};
}

} // namespace envscope
