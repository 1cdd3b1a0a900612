#pragma once

#include "core/scan/scan.h"

#include <QCommandLineParser>

namespace envscope {

/// What to scan, as both programs take it.
struct Scope {
    /// Absent for the running Windows.
    std::optional<QString> machineFolder;
    ScanRequest request;
};

/// With --language.
QList<QCommandLineOption> scopeOptions();
/// The part of the scope that a scan's reports do not show, as a command needs it.
QStringList scopeWords(const QCommandLineParser& parser);
Scope readScope(const QCommandLineParser& parser);
/// Throws InputError.
std::unique_ptr<Machine> openMachine(const Scope& scope);

} // namespace envscope
