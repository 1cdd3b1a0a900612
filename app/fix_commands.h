#pragma once

#include "app/scope_options.h"

/// The commands that change a machine. Each returns the exit status, and throws InputError if it cannot run.
namespace envscope {

int runFixCommand(const QCommandLineParser& parser);
int runUndoCommand(const QCommandLineParser& parser);
int runHistoryCommand(const QCommandLineParser& parser);

} // namespace envscope
