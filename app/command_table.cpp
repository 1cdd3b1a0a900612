#include "app/command_table.h"

#include "app/completions.h"
#include "app/fix_commands.h"
#include "app/plan_commands.h"
#include "app/scan_commands.h"
#include "core/report/text.h"

namespace envscope {
namespace {

constexpr qsizetype many = std::numeric_limits<qsizetype>::max();

QStringList scope(const QStringList& more) {
    return QStringList{"machine", "env", "import", "host"} + more;
}

std::vector<CliCommand> readingCommands() {
    const QStringList report{"output", "no-redact", "full", "paper"};
    const Message nameScan =
        Message::tr("Name a scan that was saved with `envscope-cli scan --output scan.json`.");
    return {
        {"scan", "", Text::tr("Find Python environments and judge their imports."),
         "scan --env .venv --output report.pdf",
         scope({"quick", "json", "confirm", "fail-on", "require-gpu"}) + report, runScanCommand},
        {"explain", "", Text::tr("Find the cause of the error message on standard input."),
         "explain < error.txt", scope({"quick", "json"}) + report, runExplainCommand},
        {"check",
         "FILE",
         Text::tr("Say whether a script, notebook, list of requirements or project would start."),
         "check train.py",
         {"machine", "env", "host", "json"},
         runCheckCommand,
         1,
         1,
         Message::tr("Name one script, notebook, list of requirements or project folder.")},
        {"show", "FILE", Text::tr("Show a saved scan, or make a report of it."),
         "show scan.json --output report.html", QStringList{"env", "json"} + report, runShowCommand, 1, 1,
         nameScan},
        {"compare", "FILE [FILE]", Text::tr("Compare a saved scan with another, or with the machine now."),
         "compare last-week.json --env .venv", scope({"quick", "json"}), runCompareCommand, 1, 2, nameScan},
        {"advise",
         "",
         Text::tr("Say which builds of the frameworks suit this computer, with the commands."),
         "advise --python 3.12",
         {"machine", "env", "python", "json"},
         runAdviseCommand}};
}

std::vector<CliCommand> actingCommands() {
    return {{"fix", "FIX-ID", Text::tr("Preview a fix that a scan offered, apply it, and scan again."),
             "fix set-aside-1a2b3c4d --env .venv", scope({"quick", "for", "dry-run", "yes"}), runFixCommand,
             1, 1, Message::tr("Name one fix, by the id that `envscope-cli scan` shows.")},
            {"undo",
             "[NUMBER]",
             Text::tr("Take back the latest fix, or that one."),
             "undo --dry-run",
             {"machine", "dry-run", "yes"},
             runUndoCommand,
             0,
             1},
            {"history",
             "",
             Text::tr("List the fixes that were applied."),
             "history --free 3",
             {"machine", "free", "yes"},
             runHistoryCommand},
            {"repair",
             "",
             Text::tr("Cure all of an environment's errors with one plan, which one undo takes back."),
             "repair --env .venv",
             {"machine", "env", "dry-run", "yes"},
             runRepairCommand},
            {"try",
             "-- ARGUMENTS",
             Text::tr("Say what a pip install would break, and change nothing."),
             "try --env .venv -- -U numpy",
             {"env", "json"},
             runTryCommand,
             1,
             many,
             Message::tr("Name at least one package, as you would for pip install.")},
            {"create",
             "PATH [PACKAGE...]",
             Text::tr("Make an environment with the builds that suit this computer, and check it."),
             "create .venv torch torchvision --python 3.12",
             {"machine", "python", "with", "copy-of", "kernel", "dry-run", "yes"},
             runCreateCommand,
             1,
             many,
             Message::tr("Name the folder of the new environment.")},
            {"completions",
             "SHELL",
             Text::tr("Print the completions for powershell, bash or zsh."),
             "completions powershell | Out-String | Invoke-Expression",
             {},
             runCompletionsCommand,
             1,
             1,
             Message::tr("Name a shell: powershell, bash or zsh.")}};
}

QString withoutUsage(const QCommandLineParser& parser) {
    return parser.helpText().section(u'\n', 1);
}

} // namespace

std::vector<CliCommand> cliCommands() {
    std::vector<CliCommand> commands = readingCommands();
    std::ranges::move(actingCommands(), std::back_inserter(commands));
    return commands;
}

QList<QCommandLineOption> cliOptions() {
    return scopeOptions() +
           QList<QCommandLineOption>{
               {"json", Text::tr("Print the whole result as JSON.")},
               {"confirm", Text::tr("Also run the imports for real. This runs the environment's code.")},
               {"fail-on",
                Text::tr("Exit with 1 for an error (the default), also for a warning, or also for an import "
                         "that is unknown."),
                "error|warning|unknown"},
               {"require-gpu", Text::tr("Also exit with 1 if a framework would not use a graphics card.")},
               {"output",
                Text::tr("Also save a report: FILE ends in .html, .pdf, .md or .json. May be repeated."),
                "FILE"},
               {"no-redact",
                Text::tr("Keep the names of users, computers and organizations in that report.")},
               {"full", Text::tr("Put the whole report in a .md file, not the short one.")},
               {"paper", Text::tr("The PDF's paper. The default is the region's."), "a4|letter"},
               {"for", Text::tr("The fix is one that check offered for this file."), "FILE"},
               {"dry-run", Text::tr("Show what would change, and change nothing.")},
               {"yes", Text::tr("Do not ask first.")},
               {"free", Text::tr("Delete the files kept for the fix of that number, or for all."), "NUMBER"},
               {"python", Text::tr("The release of Python, such as 3.12."), "VERSION"},
               {"with", Text::tr("The tool that makes the environment."), "venv|uv|conda"},
               {"copy-of", Text::tr("Give it the packages of this environment."), "PATH"},
               {"kernel", Text::tr("Register it as a Jupyter kernel.")},
               {{"h", "?", "help"}, Text::tr("Show this help.")},
               {"version", Text::tr("Show the version.")}};
}

QList<QCommandLineOption> optionsOf(const CliCommand& command) {
    const QStringList names = command.options + QStringList{"language", "help"};
    QList<QCommandLineOption> options = cliOptions();
    options.removeIf(
        [&](const QCommandLineOption& option) { return !names.contains(option.names().last()); });
    return options;
}

QString helpOf(const CliCommand& command) {
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(optionsOf(command));
    const QString usage =
        QString("envscope-cli %1 [options] %2").arg(command.name, command.operands).trimmed();
    return Text::tr("Usage: %1").arg(usage) + u'\n' + withoutUsage(parser) + u'\n' + Text::tr("Example:") +
           "\n  envscope-cli " + command.example + u'\n';
}

QString generalHelp() {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Names the file that stops an import, or keeps it from the GPU, without running any of it, "
                 "and fixes it.\n"
                 "Exit status: 0 no error found, 1 at least one, 2 the command could not run."));
    parser.addOptions(cliOptions());
    QString text = Text::tr("Usage: %1").arg("envscope-cli COMMAND [options]") + u'\n' +
                   withoutUsage(parser) + u'\n' + Text::tr("Commands:") + u'\n';
    for (const CliCommand& command : cliCommands())
        text += "  " + command.name.leftJustified(13) + command.summary + u'\n';
    return text + u'\n' +
           Text::tr("`envscope-cli COMMAND --help` shows a command's options, and an example.") + u'\n';
}

} // namespace envscope
