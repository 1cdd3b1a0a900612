#pragma once

#include <QCommandLineParser>

/// The commands that only read. Each returns the exit status, and throws InputError if it cannot run.
namespace envscope {

int runScanCommand(const QCommandLineParser& parser);
int runExplainCommand(const QCommandLineParser& parser);
int runCheckCommand(const QCommandLineParser& parser);
int runShowCommand(const QCommandLineParser& parser);
int runCompareCommand(const QCommandLineParser& parser);

} // namespace envscope
