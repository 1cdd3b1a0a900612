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

void addScopeOptions(QCommandLineParser& parser);
Scope readScope(const QCommandLineParser& parser);
/// Throws InputError.
std::unique_ptr<Machine> openMachine(const Scope& scope);

} // namespace envscope
