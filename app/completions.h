#pragma once

#include <QCommandLineParser>

namespace envscope {

/// Prints a script that has a shell complete the commands, their options, and the values of those.
int runCompletionsCommand(const QCommandLineParser& parser);

} // namespace envscope
