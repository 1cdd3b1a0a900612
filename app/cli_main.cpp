#include "app/command_table.h"
#include "app/console.h"
#include "app/heap.h"
#include "app/report_commands.h"
#include "core/base/input_error.h"
#include "core/repair/elevation.h"
#include "core/report/language.h"

#include <algorithm>

namespace {

using namespace envscope;

constexpr int exitCouldNotRun = 2;

/// An option that is ignored would mislead, above all --dry-run.
void checkOptions(const QCommandLineParser& parser, const CliCommand& command) {
    // So that a script can give every command the same scope.
    const QStringList harmless{"machine", "env", "import", "host", "language"};
    for (const QString& option : parser.optionNames()) {
        if (command.options.contains(option) || harmless.contains(option))
            continue;
        QStringList takers;
        for (const CliCommand& each : cliCommands()) {
            if (each.options.contains(option))
                takers.append(each.name);
        }
        throw InputError(
            Message::tr("--%1 goes only with %2.").arg(as::text(option), as::text(takers.join(", "))));
    }
    checkReportOptions(parser);
}

int dispatch(const QCommandLineParser& parser) {
    const QStringList words = parser.positionalArguments();
    const std::vector<CliCommand> commands = cliCommands();
    const auto command = std::ranges::find(commands, words.value(0), &CliCommand::name);
    if (parser.isSet("help")) {
        console::print(command == commands.end() ? generalHelp() : helpOf(*command));
        return 0;
    }
    if (parser.isSet("version")) {
        console::print("envscope-cli " ENVSCOPE_VERSION "\n");
        return 0;
    }
    if (words.isEmpty())
        throw InputError(Message::tr("Name a command, as in `envscope-cli scan`. See --help."));
    const Message noCommand =
        Message::tr("\"%1\" is not a command. See --help.").arg(as::text(words.join(u' ')));
    if (command == commands.end())
        throw InputError(noCommand);
    checkOptions(parser, *command);
    if (words.size() - 1 < command->leastOperands || words.size() - 1 > command->mostOperands)
        throw InputError(command->complaint.isEmpty() ? noCommand : command->complaint);
    return command->run(parser);
}

int run(const QStringList& arguments) {
    if (arguments.value(1).startsWith(elevatedOption))
        return serveElevatedRequest(openLiveMachine, arguments.at(1));
    QCommandLineParser parser;
    parser.addOptions(cliOptions());
    // Not process(): it exits with 1, which here means that an error was found.
    const bool isValid = parser.parse(arguments);
    useLanguage(parser.value("language"));
    if (!isValid)
        throw InputError(Message::tr("%1 See --help.").arg(as::text(parser.errorText())));
    return dispatch(parser);
}

} // namespace

int main(int argc, char** argv) {
    envscope::growHeapInLargeSteps();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(ENVSCOPE_VERSION);
    try {
        return run(QCoreApplication::arguments());
    } catch (const std::exception& error) {
        console::writeLine(stderr, messageOf(error).text(), "envscope-cli: ");
        return exitCouldNotRun;
    }
}
