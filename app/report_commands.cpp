#include "app/report_commands.h"

#include "app/console.h"
#include "app/pdf_program.h"
#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/repair/journal.h"
#include "core/report/comparison.h"
#include "core/report/saved_scan.h"
#include "core/report/story.h"
#include "core/report/text.h"

#include <QDir>
#include <QJsonDocument>

#include <ranges>

namespace envscope {
namespace {

Paper paperOf(const QCommandLineParser& parser) {
    if (!parser.isSet("paper"))
        return localPaper();
    const QString name = parser.value("paper").toLower();
    if (name == u"a4")
        return Paper::A4;
    if (name == u"letter")
        return Paper::Letter;
    throw InputError(Message::tr("--paper must be a4 or letter."));
}

/// The user may know an environment by its real path where the scan has only the redacted one.
QString environmentNamed(const Scan& scan, const QString& name) {
    const QString path = ospath::clean(name);
    QStringList candidates;
    for (const EnvironmentReport& report : scan.environments) {
        if (ospath::same(report.environment.path, path))
            return report.environment.path;
        if (couldHide(report.environment.path, path))
            candidates.append(report.environment.path);
    }
    if (candidates.size() > 1)
        throw InputError(
            Message::tr("The scan hides names, and %1 may be any of these: %2. Name one of them.")
                .arg(as::path(name), as::path(candidates.mid(0, 5).join(", "))));
    return candidates.value(0, name);
}

/// The environments that `named` picks. A scan made just now was already limited to its own.
EnvironmentPair pairNamed(const Scan& first, const Scan& second, const QStringList& named) {
    const QString inFirst = environmentNamed(first, named.first());
    if (second.saved)
        return {inFirst, environmentNamed(second, named.last())};
    return {inFirst, second.environments.at(0).environment.path};
}

/// The second of two files, or else the machine as it is now.
Scan secondScan(const QCommandLineParser& parser, const QStringList& files) {
    if (files.size() > 1)
        return readSavedScan(files.at(1));
    const QStringList named = parser.values("env");
    Scope scope = readScope(parser);
    scope.request.environments = named.mid(named.size() / 2);
    return runScan(*openMachine(scope), scope.request);
}

} // namespace

void checkReportOptions(const QCommandLineParser& parser) {
    for (const char* option : {"no-redact", "full", "paper"}) {
        if (parser.isSet(option) && !parser.isSet("output"))
            throw InputError(Message::tr("--%1 goes only with --output.").arg(as::text(option)));
    }
    paperOf(parser);
    for (const QString& file : parser.values("output"))
        formatOf(file);
}

void saveReports(const QCommandLineParser& parser, Scan scan, const QString& pastedError) {
    if (!scan.saved) {
        // Other words could name folders of the computer that runs it, which redaction does not know.
        QStringList words{"envscope-cli", parser.positionalArguments().first()};
        for (const QString option : {"quick", "confirm"}) {
            if (parser.isSet(option))
                words.append("--" + option);
        }
        for (const EnvironmentReport& report :
             scan.environments | std::views::take(parser.values("env").size()))
            words << "--env" << report.environment.path;
        for (const QString& modules : parser.values("import"))
            words << "--import" << modules;
        scan.story = {Commands{{words}, {}, scan.inventory.os.isLinux()}.lines().first(),
                      endOfPasted(pastedError),
                      fixesTriedIn(scan, readableEntries([&] { return openMachine(readScope(parser)); }))};
    }
    const Scan shared = redacted(scan, parser.isSet("no-redact") ? Names::Kept : Names::Hidden);
    for (const QString& file : parser.values("output")) {
        const Format format = formatOf(file);
        if (format == Format::Pdf)
            saveWhole(file, pdfFromWindowProgram(shared, paperOf(parser)));
        else
            saveReport(file, shared, format, parser.isSet("full"));
        console::writeLine(stderr, Text::tr("Saved %1").arg(QDir::toNativeSeparators(file)));
    }
}

Scan openSaved(const QCommandLineParser& parser, const QString& file) {
    if (parser.values("env").size() > 1)
        throw InputError(Message::tr("Name one environment of a saved scan."));
    Scan scan = readSavedScan(file);
    if (!parser.isSet("env"))
        return scan;
    const QString environment = environmentNamed(scan, parser.value("env"));
    return limitedTo(std::move(scan), environment);
}

Scan printComparison(const QCommandLineParser& parser, const QStringList& files) {
    const QStringList named = parser.values("env");
    if (named.size() > 2)
        throw InputError(Message::tr("Name one environment, or one for each scan."));
    const Scan first = readSavedScan(files.at(0));
    const Scan second = secondScan(parser, files);

    std::optional<EnvironmentPair> only;
    if (!named.isEmpty())
        only = pairNamed(first, second, named);
    const std::vector<Difference> differences = compareScans(first, second, only);
    if (parser.isSet("json"))
        console::print(QString::fromUtf8(QJsonDocument(toJson(differences)).toJson()));
    else
        console::print(toPlainText(comparisonReport(differences)));
    return only ? limitedTo(second, only->second) : second;
}

} // namespace envscope
