#include "app/report_commands.h"

#include "app/console.h"
#include "app/pdf_program.h"
#include "core/base/ospath.h"
#include "core/base/text.h"
#include "core/report/comparison.h"
#include "core/report/saved_scan.h"
#include "core/report/text_report.h"

#include <QDir>
#include <QJsonDocument>

namespace envscope {
namespace {

Paper paperOf(const QCommandLineParser& parser) {
    const QString name = parser.value("paper").toLower();
    if (parser.isSet("paper") && name != u"a4" && name != u"letter")
        throw InputError(Text::tr("--paper must be a4 or letter."));
    if (name.isEmpty())
        return localPaper();
    return name == u"a4" ? Paper::A4 : Paper::Letter;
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
        throw InputError(Text::tr("The scan hides names, and %1 may be any of these: %2. Name one of them.")
                             .arg(name, candidates.mid(0, 5).join(", ")));
    return candidates.value(0, name);
}

} // namespace

void addReportOptions(QCommandLineParser& parser) {
    parser.addOptions(
        {{"output", Text::tr("Also save a report: FILE ends in .html, .pdf, .md or .json. May be repeated."),
          "FILE"},
         {"no-redact", Text::tr("Keep the names of users, computers and organizations in that report.")},
         {"full", Text::tr("Put the whole report in a .md file, not the short one.")},
         {"paper", Text::tr("The PDF's paper: a4 or letter. The default is the region's."), "SIZE"}});
}

void checkReportOptions(const QCommandLineParser& parser) {
    for (const char* option : {"no-redact", "full", "paper"}) {
        if (parser.isSet(option) && !parser.isSet("output"))
            throw InputError(Text::tr("--%1 goes only with --output.").arg(option));
    }
    paperOf(parser);
    for (const QString& file : parser.values("output"))
        formatOf(file);
}

void saveReports(const QCommandLineParser& parser, const Scan& scan) {
    if (!parser.isSet("output"))
        return;
    const Scan shared = redacted(scan, parser.isSet("no-redact") ? Names::Kept : Names::Hidden);
    for (const QString& file : parser.values("output")) {
        const Format format = formatOf(file);
        if (format == Format::Pdf)
            saveWhole(file, pdfFromWindowProgram(shared, paperOf(parser)));
        else
            saveReport(file, shared, format, parser.isSet("full"));
        console::write(stderr, printable(Text::tr("Saved %1").arg(QDir::toNativeSeparators(file))) + u'\n');
    }
}

Scan openSaved(const QCommandLineParser& parser, const QString& file) {
    if (parser.values("env").size() > 1)
        throw InputError(Text::tr("Name one environment of a saved scan."));
    Scan scan = readSavedScan(file);
    if (!parser.isSet("env"))
        return scan;
    const QString environment = environmentNamed(scan, parser.value("env"));
    return limitedTo(std::move(scan), environment);
}

Scan printComparison(const QCommandLineParser& parser, const QStringList& files) {
    const QStringList named = parser.values("env");
    if (named.size() > 2)
        throw InputError(Text::tr("Name one environment, or one for each scan."));
    const Scan first = readSavedScan(files.at(0));
    Scope scope = readScope(parser);
    scope.request.environments = named.mid(named.size() / 2);
    const Scan second =
        files.size() > 1 ? readSavedScan(files.at(1)) : runScan(*openMachine(scope), scope.request);

    std::optional<EnvironmentPair> only;
    if (!named.isEmpty())
        only = {environmentNamed(first, named.first()), second.saved
                                                            ? environmentNamed(second, named.last())
                                                            : second.environments.at(0).environment.path};
    const std::vector<Difference> differences = compareScans(first, second, only);
    console::print(parser.isSet("json") ? QString::fromUtf8(QJsonDocument(toJson(differences)).toJson())
                                        : toPlainText(comparisonReport(differences)));
    return only ? limitedTo(second, only->second) : second;
}

} // namespace envscope
