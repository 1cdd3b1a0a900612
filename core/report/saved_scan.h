#pragma once

#include "core/model/scan.h"

namespace envscope {

inline constexpr qint64 maxSavedScanBytes = qint64{2000} << 20;

/// The scan that `writeJson` wrote, marked as saved. Throws InputError, naming the field at fault.
Scan scanFromJson(const QByteArray& json);
/// Throws InputError, naming the file and the cause.
Scan readSavedScan(const QString& localFile);

/// Throws InputError if a saved scan may not have so many environments, imports or findings.
void checkCounts(const Scan& scan);

} // namespace envscope
