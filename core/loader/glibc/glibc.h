#pragma once

#include "core/binary/binaries.h"
#include "core/machine/machine.h"
#include "core/model/trace.h"

namespace envscope {

/// What every process of a Linux machine shares: `ld.so.cache`, the default folders and the preloads.
class Glibc {
public:
    /// On a Windows machine it is empty.
    explicit Glibc(const Machine& machine);

    /// Where the cache says that a library is; empty if it does not list it.
    QString cached(const QString& name, Architecture architecture) const;
    QStringList defaultFolders(Architecture architecture) const;
    /// What `$LIB` stands for.
    QString libFolder(Architecture architecture) const;
    /// From `LD_PRELOAD`, then from `/etc/ld.so.preload`.
    const QStringList& preloads() const { return preloads_; }
    /// The copy that a program with no search path of its own would get; empty if there is none.
    QString findForAnyProgram(const QString& name) const;
    Architecture nativeArchitecture() const;

private:
    void readCache(const ByteReader& file);

    const Machine& machine_;
    QHash<std::pair<QString, int>, QString> cache_;
    QStringList preloads_;
};

} // namespace envscope
