#pragma once

#include "app/scope_options.h"

namespace envscope {

/// Throws InputError for what would otherwise be found out only after a long scan.
void checkReportOptions(const QCommandLineParser& parser);
/// Writes each file that --output names.
void saveReports(const QCommandLineParser& parser, Scan scan, const QString& pastedError = {});

/// A saved scan, or the one environment of it that --env names.
Scan openSaved(const QCommandLineParser& parser, const QString& file);
/// Prints how two saved scans differ, or one and the machine as it is now. Returns the later scan.
Scan printComparison(const QCommandLineParser& parser, const QStringList& files);

} // namespace envscope
