#pragma once

#include "core/binary/binaries.h"
#include "core/machine/machine.h"
#include "core/model/trace.h"

namespace envscope {

/// What every process of a Linux machine shares: `ld.so.cache`, the default folders and the preloads.
class GlibcSetup {
public:
    GlibcSetup(const Machine& machine, const Binaries& binaries) : machine_(machine), binaries_(binaries) {}
    /// Reads the cache and the preloads, which are empty until then.
    void read();

    const Machine& machine() const { return machine_; }
    const Disk& disk() const { return machine_.disk(); }
    const Binaries& binaries() const { return binaries_; }

    /// Where the cache says that a library is; empty if it does not list it.
    QString cached(const QString& name, Architecture architecture) const;
    /// The names in the cache that start so, sorted. Nothing if there is no cache.
    std::optional<QStringList> cachedNames(const QString& start) const;
    QStringList defaultFolders(Architecture architecture) const;
    /// What `$LIB` stands for.
    QString libFolder(Architecture architecture) const;
    /// From `LD_PRELOAD`, then from `/etc/ld.so.preload`.
    const QStringList& preloads() const { return preloads_; }
    /// The copy that a program with no search path of its own would get; empty if there is none.
    QString findForAnyProgram(const QString& name) const;
    /// The newest version that its `libc.so.6` defines; null if there is none.
    QVersionNumber version() const;

private:
    Architecture nativeArchitecture() const;
    void readCache(const ByteReader& file);

    const Machine& machine_;
    const Binaries& binaries_;
    QHash<std::pair<QString, int>, QString> cache_;
    QStringList preloads_;
};

} // namespace envscope
