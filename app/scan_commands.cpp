#include "app/scan_commands.h"

#include "app/console.h"
#include "app/report_commands.h"
#include "core/base/input_error.h"
#include "core/repair/confirm.h"
#include "core/report/json_report.h"
#include "core/report/plain_answers.h"
#include "core/report/text.h"
#include "core/report/text_report.h"
#include "core/scan/pasted/explain.h"
#include "core/scan/programs/check.h"

#include <QMutex>

#include <algorithm>

namespace envscope {
namespace {

constexpr int exitClean = 0;
constexpr int exitErrorFound = 1;

using console::print;

template <typename Result>
void print(const Result& result, const Scan& scan, const QCommandLineParser& parser) {
    if (parser.isSet("json"))
        writeJson(result, layoutFor(scan), [](const QByteArray& bytes) { print(QString::fromUtf8(bytes)); });
    else
        print(toText(result, console::enableColour(stdout) ? Colour::On : Colour::Off, scopeWords(parser)));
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

/// Says on standard error which frameworks would not use a card.
bool checkGpuUse(const Scan& scan) {
    bool isMet = true;
    bool hasFramework = false;
    for (const EnvironmentReport& report : scan.environments) {
        for (const FrameworkUse& framework : frameworkUsesOf(report, scan.inventory)) {
            hasFramework = true;
            isMet &= framework.usesGpu();
            if (!framework.usesGpu())
                console::writeLine(stderr, report.environment.path + ": " + framework.sentence);
        }
    }
    if (!hasFramework)
        console::writeLine(stderr, Text::tr("No framework that could use a GPU was found."));
    return isMet;
}

/// A terminal shows how far the imports are, on one line that is wiped at the end.
Scan scanWithProgress(const Machine& machine, const ScanRequest& request) {
    if (!console::isTerminal(stderr))
        return runScan(machine, request);
    QMutex mutex;
    qsizetype width = 0;
    const auto redraw = [&](const QString& text) {
        const QMutexLocker lock(&mutex);
        // A Chinese character takes two columns.
        console::write(stderr, u'\r' + QString(2 * std::exchange(width, text.size()), u' ') + u'\r' + text);
    };
    Scan scan = runScan(machine, request, false, {.progressed = [&](const QString&, int done, int total) {
                            redraw(Text::tr("Checking imports: %1 of %2").arg(done).arg(total));
                        }});
    redraw({});
    return scan;
}

int show(const QCommandLineParser& parser, Scan scan) {
    print(scan, scan, parser);
    const bool lacksGpu = parser.isSet("require-gpu") && !checkGpuUse(scan);
    const int status = lacksGpu ? exitErrorFound : statusOf(scan, thresholdOf(parser));
    if (parser.isSet("output"))
        saveReports(parser, std::move(scan));
    return status;
}

} // namespace

int runScanCommand(const QCommandLineParser& parser) {
    thresholdOf(parser);
    const Scope scope = readScope(parser);
    const auto machine = openMachine(scope);
    Scan result = scanWithProgress(*machine, scope.request);
    if (parser.isSet("confirm")) {
        const Progress progress{[](const Message& line) { console::writeLine(stderr, line.text()); }};
        for (EnvironmentReport& report : result.environments)
            confirmByImporting(*machine, result.inventory, report, progress);
        sortByUrgency(result.environments);
    }
    return show(parser, std::move(result));
}

int runExplainCommand(const QCommandLineParser& parser) {
    const Scope scope = readScope(parser);
    const auto machine = openMachine(scope);
    // No encoding takes more than four bytes for a character.
    const QString text = decodePasted(*machine, console::readBytes(4 * (PastedError::maxLength + 1)));
    const Answer answer = explainError(*machine, text, scope.request);
    print(answer, answer.scan, parser);
    if (parser.isSet("output"))
        saveReports(parser, answer.scan, text);
    return statusOf(answer.scan);
}

int runCheckCommand(const QCommandLineParser& parser) {
    Scope scope = readScope(parser);
    if (!scope.request.modules.isEmpty())
        throw InputError(
            Message::tr("--import does not go with check, which follows the program's own imports."));
    const auto machine = openMachine(scope);
    scope.request.program = openProgram(*machine, parser.positionalArguments().at(1));
    const Check result = checkProgram(*machine, scope.request);
    print(result, result.scan, parser);
    return result.verdict == Verdict::Fails ? exitErrorFound : exitClean;
}

int runShowCommand(const QCommandLineParser& parser) {
    return show(parser, openSaved(parser, parser.positionalArguments().at(1)));
}

int runCompareCommand(const QCommandLineParser& parser) {
    return statusOf(printComparison(parser, parser.positionalArguments().mid(1)));
}

} // namespace envscope
