#pragma once

#include "core/machine/machine.h"
#include "core/model/environment.h"

#include <atomic>

/// What only the window's tables show, and so no scan reads.
namespace envscope {

struct PackageFacts {
    /// Such as "pip", "uv", a channel or an address.
    QString source;
    /// As its installer recorded them.
    qint64 bytes = 0;
    QStringList modules;
    QStringList required;
    QStringList requiredBy;
};

/// By the path of each package's record.
QHash<QString, PackageFacts> readPackageFacts(const Machine& machine, const Environment& environment);

/// Of its own files, without the environments inside it. A link counts for nothing.
qint64 roomTakenBy(const Machine& machine, const Environment& environment, const std::atomic_bool& cancelled);

} // namespace envscope
