#pragma once

#include "core/base/message.h"

#include <QCommandLineParser>

/// Every command and option, once. Parsing, help and completions all come from here.
namespace envscope {

struct CliCommand {
    QString name;
    QString operands;
    QString summary;
    QString example;
    QStringList options;
    int (*run)(const QCommandLineParser&) = nullptr;
    qsizetype leastOperands = 0;
    qsizetype mostOperands = 0;
    /// For another number of operands.
    Message complaint;
};

std::vector<CliCommand> cliCommands();
/// Where a value's name has bars, it lists the values.
QList<QCommandLineOption> cliOptions();
/// With those that every command takes.
QList<QCommandLineOption> optionsOf(const CliCommand& command);

QString helpOf(const CliCommand& command);
QString generalHelp();

} // namespace envscope
