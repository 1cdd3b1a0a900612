#pragma once

#include <QCommandLineParser>

/// Each returns the exit status, and throws InputError if it cannot run.
namespace envscope {

int runRepairCommand(const QCommandLineParser& parser);
int runTryCommand(const QCommandLineParser& parser);
int runAdviseCommand(const QCommandLineParser& parser);
int runCreateCommand(const QCommandLineParser& parser);

} // namespace envscope
