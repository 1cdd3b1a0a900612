#include "core/report/comparison.h"
#include "core/report/import_wording.h"
#include "core/report/saved_scan.h"
#include "core/report/scan_document.h"
#include "core/report/scan_texts.h"
#include "core/report/text_report.h"
#include "tests/report/samples.h"
#include "tests/support/sample_imports.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

QString stateOf(const EnvironmentReport& report) {
    return wording::label(wording::statusOf(report));
}

class ManyImportsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyWhatWasCheckedIsFine() {
        EnvironmentReport report = scanOfManyImports().environments.at(0);
        QCOMPARE(stateOf(report), "OK");
        report.imports.at(5) = {
            .module = "mac", .recipe = "plain", .verdict = Verdict::Fails, .isByDesign = true};
        QCOMPARE(stateOf(report), "OK");
        report.isUnfinished = true;
        QCOMPARE(stateOf(report), "Unfinished");
        report.isUnfinished = false;
        addDoubts(report);
        QCOMPARE(stateOf(report), "No error found");
        report.imports.at(0).verdict = Verdict::Unknown;
        QCOMPARE(stateOf(report), "Not checked");
        report.imports.erase(report.imports.begin(), report.imports.begin() + 196);
        QCOMPARE(stateOf(report), "Not checked");
        report.imports.at(0).verdict = Verdict::Fails;
        QCOMPARE(stateOf(report), "Broken");

        QCOMPARE(stateOf({.depth = Depth::Full}), "OK");
        QCOMPARE(stateOf({.depth = Depth::Quick}), "No framework");
        QCOMPARE(stateOf({.depth = Depth::Quick, .isUnfinished = true}), "Unfinished");
    }

    void aFewDoubtsAreToldWithoutAlarm() {
        Scan scan = scanOfManyImports();
        addDoubts(scan.environments.at(0));
        const QString text = toText(scan, Colour::Off).simplified();
        for (const char* words :
             {"No error was found in this Python environment. 2 imports could not be checked.",
              "import torch (2.9.1+cpu) loads", "import m199 (1.0) was not checked: It depends",
              "Not meant to load here: m197.",
              "All imports: 197 load, 1 fails by design, 2 could not be checked."})
            QVERIFY2(text.contains(QLatin1StringView(words)), qPrintable(words + text));
        QVERIFY(!text.contains("m001"));
    }

    void everyFormatTellsTheCauseAndStaysShort() {
        const Scan scan = troubledScan();
        for (const QString& text :
             {toText(scan, Colour::Off), toMarkdown(shortReport(scan)), toPlainText(wholeReport(scan))}) {
            for (const char* words :
                 {"Imports affected: m100, m101, m102, m103, m104, m105 and 34 more", "Package: six",
                  "m100\\compat.py\", line 12", "No module named 'six'", "157 load, 40 fail"})
                QVERIFY2(text.contains(QLatin1StringView(words)), qPrintable(words + text));
            QVERIFY(!text.contains("m001") && text.count(u'\n') < 220);
        }
        QCOMPARE(toHtml(wholeReport(scan)).count("<figure>"), 1);
    }

    void aLongTracebackKeepsBothEnds() {
        std::vector<CodeLine> traceback;
        for (int line = 1; line <= 40; ++line)
            traceback.push_back({"a.py", line});
        const QStringList lines = wording::tracebackOf(traceback, "ImportError");
        QCOMPARE(lines.mid(2, 3),
                 (QStringList{"File \"a.py\", line 3", "(30 more lines)", "File \"a.py\", line 34"}));
        QCOMPARE(lines.mid(10), (QStringList{"File \"a.py\", line 40", "ImportError"}));
    }

    void anotherPackagesFaultIsNotTheFrameworks() {
        const Scan scan = troubledScan();
        const EnvironmentReport& report = scan.environments.at(0);
        const auto frameworkIn = [&](const EnvironmentReport& part) {
            const Link link = chainOf(part, scan.inventory).at(static_cast<size_t>(LinkKind::Framework));
            return QStringList{link.title, link.used, label(link.status)}.join(", ");
        };
        QCOMPARE(frameworkIn(report), "Framework, torch 2.9.1+cpu, Fine");
        QCOMPARE(frameworkIn(narrowedTo(report, 120)), "Package, m120 1.0, At fault");
        QCOMPARE(findings(narrowedTo(report, 139)), QStringList{"error package-missing six"});
        QCOMPARE(findings(narrowedTo(report, 140)), QStringList());
    }

    void theNewFieldsAreSavedAndRedacted() {
        Scan scan = troubledScan();
        scan.environments.at(0).isUnfinished = true;
        const QByteArray json = reportBytes(redacted(scan, Names::Hidden), Format::Json);
        QCOMPARE(reportBytes(scanFromJson(json), Format::Json), json);
        const QJsonValue saved = QJsonDocument::fromJson(json)["environments"][0];
        QCOMPARE(saved["depth"], "full");
        QCOMPARE(saved["unfinished"], true);
        QCOMPARE(saved["imports"][197]["by_design"], true);
        QCOMPARE(saved["imports"][100]["traceback"][1]["line"], 12);
        const QJsonValue finding = saved["findings"][0];
        QCOMPARE(finding["modules"][39], "m139");
        QCOMPARE(finding["package"], "six");
        QCOMPARE(finding["evidence"]["exception"], "ModuleNotFoundError: No module named 'six'");
        QCOMPARE(finding["evidence"]["traceback"][1]["file"],
                 R"(C:\Users\<user>\app\.venv\Lib\site-packages\m100\compat.py)");
    }

    void aModuleNamedAfterItsAuthorGivesNothingAway() {
        Scan scan = scanOfManyImports();
        scan.facts.users = {"jsmith"};
        scan.environments.at(0).imports.at(1).module = "jsmith";
        QVERIFY(!everyFormat(redacted(scan, Names::Hidden)).contains("jsmith"));
    }

    void aTracebackStaysText() {
        const Scan scan = withTexts(troubledScan(), [](const QString& text) {
            return text.isEmpty() || text == u"plain" ? text : QString(text + "<img src=x>");
        });
        const QString html = toHtml(wholeReport(scan));
        QVERIFY(!html.contains("<img") && html.contains("compat.py&lt;img src=x&gt;"));
    }

    void fiftyLargeEnvironmentsSaveAndOpen() {
        Scan scan = troubledScan();
        scan.environments.resize(50, EnvironmentReport(scan.environments.front()));
        const Scan opened = scanFromJson(reportBytes(redacted(scan, Names::Hidden), Format::Json));
        QCOMPARE(wording::describe(tallyOf(opened.environments.at(49))),
                 "157 load, 40 fail, 1 fails by design, 2 could not be checked");
    }

    void aQuickScanDoesNotDifferFromAFullOne() {
        const Scan quick = VenvMachine(Torch()).scan({.environments = {venv}, .depth = Depth::Quick});
        QCOMPARE(compareScans(quick, troubledScan()).size(), 0U);
        // One cause, and 43 imports that no longer load.
        QCOMPARE(compareScans(scanOfManyImports(), troubledScan()).size(), 44U);
    }
};

} // namespace

ENVSCOPE_SUITE(ManyImportsTest)
#include "many_imports_test.moc"
