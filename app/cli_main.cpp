#include "app/console.h"
#include "app/fix_commands.h"
#include "app/heap.h"
#include "app/report_commands.h"
#include "core/base/input_error.h"
#include "core/repair/confirm.h"
#include "core/repair/elevation.h"
#include "core/report/json_report.h"
#include "core/report/text.h"
#include "core/report/text_report.h"
#include "core/scan/pasted/explain.h"
#include "core/scan/programs/check.h"

#include <algorithm>

namespace {

using namespace envscope;

constexpr int exitClean = 0;
constexpr int exitErrorFound = 1;
constexpr int exitCouldNotRun = 2;

using console::print;

template <typename Result>
void print(const Result& result, const Scan& scan, const QCommandLineParser& parser) {
    if (parser.isSet("json"))
        writeJson(result, layoutFor(scan), [](const QByteArray& bytes) { print(QString::fromUtf8(bytes)); });
    else
        print(toText(result, console::enableColour(stdout) ? Colour::On : Colour::Off));
}

/// The least that makes the exit status 1.
enum class Threshold { Error, Warning, Unknown };

Threshold thresholdOf(const QCommandLineParser& parser) {
    const QString name = parser.value("fail-on");
    if (!parser.isSet("fail-on") || name == u"error")
        return Threshold::Error;
    if (name == u"warning")
        return Threshold::Warning;
    if (name == u"unknown")
        return Threshold::Unknown;
    throw InputError(Message::tr("--fail-on must be error, warning or unknown."));
}

bool hasWarning(const Scan& scan) {
    return std::ranges::find(scan.findings, Severity::Warning, &Finding::severity) != scan.findings.end() ||
           std::ranges::any_of(scan.environments,
                               [](const EnvironmentReport& each) { return each.has(Severity::Warning); });
}

bool hasUnknown(const Scan& scan) {
    return std::ranges::any_of(scan.environments, [](const EnvironmentReport& each) {
        return each.isUnfinished || each.has(Verdict::Unknown);
    });
}

int statusOf(const Scan& scan, Threshold threshold = Threshold::Error) {
    const bool isReached = scan.hasError() || (threshold >= Threshold::Warning && hasWarning(scan)) ||
                           (threshold == Threshold::Unknown && hasUnknown(scan));
    return isReached ? exitErrorFound : exitClean;
}

int show(const QCommandLineParser& parser, const Scan& scan) {
    print(scan, scan, parser);
    saveReports(parser, scan);
    return statusOf(scan, thresholdOf(parser));
}

int scan(const QCommandLineParser& parser) {
    const Scope scope = readScope(parser);
    const auto machine = openMachine(scope);
    Scan result = runScan(*machine, scope.request);
    if (parser.isSet("confirm")) {
        const Progress progress{[](const Message& line) { console::writeLine(stderr, line.text()); }};
        for (EnvironmentReport& report : result.environments)
            confirmByImporting(*machine, result.inventory, report, progress);
        sortByUrgency(result.environments);
    }
    return show(parser, result);
}

int explain(const QCommandLineParser& parser) {
    const Scope scope = readScope(parser);
    const auto machine = openMachine(scope);
    // No encoding takes more than four bytes for a character.
    const QString text = decodePasted(*machine, console::readBytes(4 * (PastedError::maxLength + 1)));
    const Answer answer = explainError(*machine, text, scope.request);
    print(answer, answer.scan, parser);
    return statusOf(answer.scan);
}

int check(const QCommandLineParser& parser, const QString& path) {
    Scope scope = readScope(parser);
    if (!scope.request.modules.isEmpty())
        throw InputError(
            Message::tr("--import does not go with check, which follows the program's own imports."));
    const auto machine = openMachine(scope);
    scope.request.program = openProgram(*machine, path);
    const Check result = checkProgram(*machine, scope.request);
    print(result, result.scan, parser);
    return result.verdict == Verdict::Fails ? exitErrorFound : exitClean;
}

/// An option that is ignored would mislead, above all --dry-run.
void checkOptions(const QCommandLineParser& parser, const QString& command) {
    const QMap<QString, QStringList> takers{{"json", {"scan", "explain", "check", "show", "compare"}},
                                            {"for", {"fix"}},
                                            {"output", {"scan", "show"}},
                                            {"confirm", {"scan"}},
                                            {"fail-on", {"scan"}},
                                            {"quick", {"scan", "explain", "compare", "fix"}},
                                            {"dry-run", {"fix", "undo"}},
                                            {"free", {"history"}},
                                            {"yes", {"fix", "undo", "history"}}};
    for (auto option = takers.begin(); option != takers.end(); ++option) {
        if (parser.isSet(option.key()) && !option->contains(command))
            throw InputError(Message::tr("--%1 goes only with %2.")
                                 .arg(as::text(option.key()), as::text(option->join(", "))));
    }
    thresholdOf(parser);
    checkReportOptions(parser);
}

int dispatch(const QCommandLineParser& parser) {
    const QStringList words = parser.positionalArguments();
    if (words.isEmpty())
        throw InputError(Message::tr("Name a command, as in `envscope-cli scan`. See --help."));
    checkOptions(parser, words.first());
    if (words.first() == u"fix" && words.size() != 2)
        throw InputError(Message::tr("Name one fix, by the id that `envscope-cli scan` shows."));
    if (words.first() == u"fix")
        return runFixCommand(parser, words.last());
    if (words.first() == u"undo" && words.size() <= 2)
        return runUndoCommand(parser, words.value(1));
    if (words.first() == u"show" && words.size() == 2)
        return show(parser, openSaved(parser, words.last()));
    if (words.first() == u"compare" && (words.size() == 2 || words.size() == 3))
        return statusOf(printComparison(parser, words.mid(1)));
    if (words.first() == u"show" || words.first() == u"compare")
        throw InputError(
            Message::tr("Name a scan that was saved with `envscope-cli scan --output scan.json`."));
    if (words.first() == u"check" && words.size() != 2)
        throw InputError(Message::tr("Name one script, notebook, list of requirements or project folder."));
    if (words.first() == u"check")
        return check(parser, words.last());
    if (words == QStringList{"history"})
        return runHistoryCommand(parser);
    if (words == QStringList{"explain"})
        return explain(parser);
    if (words != QStringList{"scan"})
        throw InputError(Message::tr("\"%1\" is not a command. See --help.").arg(as::text(words.join(u' '))));
    return scan(parser);
}

int run(const QStringList& arguments) {
    if (arguments.value(1).startsWith(elevatedOption))
        return serveElevatedRequest(openLiveMachine, arguments.at(1));
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Names the file that stops an import, or keeps it from the GPU, without running any of it, "
                 "and fixes it.\n"
                 "Exit status: 0 no error found, 1 at least one, 2 the command could not run."));
    parser.addPositionalArgument("scan", Text::tr("Find Python environments and judge their imports."),
                                 "COMMAND");
    parser.addPositionalArgument("explain",
                                 Text::tr("Find the cause of the error message on standard input."), " ");
    parser.addPositionalArgument(
        "check FILE",
        Text::tr("Say whether a script, notebook, list of requirements or project would start."), " ");
    parser.addPositionalArgument(
        "fix FIX-ID", Text::tr("Preview a fix that a scan offered, apply it, and scan again."), " ");
    parser.addPositionalArgument("undo [NUMBER]", Text::tr("Take back the latest fix, or that one."), " ");
    parser.addPositionalArgument("history", Text::tr("List the fixes that were applied."), " ");
    parser.addPositionalArgument("show FILE", Text::tr("Show a saved scan, or make a report of it."), " ");
    parser.addPositionalArgument(
        "compare FILE [FILE]", Text::tr("Compare a saved scan with another, or with the machine now."), " ");
    addScopeOptions(parser);
    addReportOptions(parser);
    addFixOptions(parser);
    parser.addOptions(
        {{"for", Text::tr("With fix: the fix is one that check offered for this file."), "FILE"},
         {"json", Text::tr("Print the whole result as JSON.")},
         {"confirm", Text::tr("With scan: also run the imports for real. This runs the environment's code.")},
         {"fail-on",
          Text::tr("With scan: exit with 1 for an error (the default), also for a warning, or also for an "
                   "import that is unknown."),
          "error|warning|unknown"},
         {{"h", "?", "help"}, Text::tr("Show this help.")},
         {"version", Text::tr("Show the version.")}});

    // Not process(): it exits with 1, which here means that an error was found.
    if (!parser.parse(arguments))
        throw InputError(Message::tr("%1 See --help.").arg(as::text(parser.errorText())));
    if (parser.isSet("help")) {
        print(parser.helpText());
        return exitClean;
    }
    if (parser.isSet("version")) {
        print("envscope-cli " ENVSCOPE_VERSION "\n");
        return exitClean;
    }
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
