#pragma once

#include <QString>
#include <QVersionNumber>

namespace envscope {

/// What markers and wheel tags ask about a CPython on Windows or Linux.
struct Interpreter {
    /// It may lack the micro version, or be null if unknown.
    QVersionNumber python;
    bool isWindows = false;
    /// As `platform.machine()`: AMD64, ARM64 or x86 on Windows, x86_64 or aarch64 on Linux. Empty if unknown.
    QString machine;
    bool isFreeThreaded = false;
    /// Null if unknown.
    QVersionNumber glibc;
};

} // namespace envscope
