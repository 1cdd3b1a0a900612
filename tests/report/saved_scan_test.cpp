#include "core/report/graph/graph_export.h"
#include "core/report/json_piece.h"
#include "core/report/json_report.h"
#include "core/report/saved_scan.h"
#include "core/report/scan_document.h"
#include "tests/report/samples.h"
#include "tests/support/repairs.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

QByteArray jsonOf(const Scan& scan, QJsonDocument::JsonFormat layout = QJsonDocument::Compact) {
    QByteArray json;
    writeJson(scan, layout, [&](const QByteArray& bytes) { json += bytes; });
    return json;
}

/// Of one environment that has one import.
Scan multiplied(size_t environments, size_t imports) {
    const Load load{.target = venvLib + "\\c10.dll", .order = {{profile + "\\bin"}}, .succeeded = true};
    Scan scan{.facts = {.users = {"sam"}}};
    for (size_t number = 0; number < environments; ++number)
        scan.environments.push_back({.environment = {.path = profile + QString("\\env%1").arg(number)}});
    for (size_t number = 0; number < imports; ++number) {
        scan.environments.front().imports.push_back({.module = QString("m%1").arg(number), .loads = {load}});
        scan.environments.front().findings.push_back({.rule = "dll-missing"});
    }
    return scan;
}

class SavedScanTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheSamePanelsAndGraphs() {
        Scan scan = BrokenMachine().scan();
        scan.saved = SavedAs();
        const Scan opened = scanFromJson(jsonOf(scan));
        QCOMPARE(jsonOf(opened), jsonOf(scan));
        QCOMPARE(toHtml(wholeReport(opened)), toHtml(wholeReport(scan)));
        QCOMPARE(toDot(buildGraph(opened.environments.at(0))), toDot(buildGraph(scan.environments.at(0))));
    }

    void thePiecesMakeWhatQtWouldWriteWhole() {
        const Scan scan = BrokenMachine().scan();
        const QJsonDocument whole = QJsonDocument::fromJson(jsonOf(scan));
        QCOMPARE(jsonOf(scan), whole.toJson(QJsonDocument::Compact) + '\n');
        QCOMPARE(jsonOf(scan, QJsonDocument::Indented), whole.toJson(QJsonDocument::Indented));
    }

    void opensFormat1Whole() {
        QFile file(":/saved-scan-format-1.json");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const Scan scan = readSavedScan(file.fileName());
        QCOMPARE(findings(scan.environments.at(0)).value(0), "error msvc-runtime-outdated " + stray);
        // It is older than the deep pass.
        const QJsonDocument original = QJsonDocument::fromJson(
            file.readAll().replace(R"("executable":)", R"("depth":"quick","executable":)"));
        QCOMPARE(QJsonDocument::fromJson(jsonOf(scan)), original);
        QCOMPARE(QJsonDocument::fromJson(jsonOf(redacted(scan, Names::Hidden))), original);
    }

    void opensAFileAsEditorsSaveIt() {
        const BrokenMachine machine;
        const Scan scan = redacted(machine.scan(), Names::Hidden);
        const QString text = QString::fromUtf8(jsonOf(scan, QJsonDocument::Indented)).replace("\n", "\r\n");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            machine.write("C:\\scan.json",
                          QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text)));
            QCOMPARE(jsonOf(readSavedScan(machine.localPath("C:\\scan.json"))), jsonOf(scan));
        }
    }

    void thousandsOfEnvironmentsAndImportsSaveAndOpen() {
        const TestMachine machine;
        const QString file = machine.localPath("C:\\scan.json");
        const Scan shared = redacted(multiplied(2500, 2500), Names::Hidden);
        saveReport(file, shared, Format::Json, false);
        const Scan opened = readSavedScan(file);
        QCOMPARE(opened.environments.at(2499).environment.path, "C:\\Users\\<user>\\env2499");
        QCOMPARE(opened.environments.at(0).imports.at(2499).module, "m2499");

        qsizetype largestPiece = 0;
        QByteArray json;
        writeJson(opened, layoutFor(opened), [&](const QByteArray& bytes) {
            largestPiece = std::max(largestPiece, bytes.size());
            json += bytes;
        });
        QCOMPARE(json, machine.read("C:\\scan.json"));
        QVERIFY(largestPiece < 1000);
    }

    void theLimitsAreForSavedScansAlone() {
        const Scan shared = redacted(multiplied(10'001, 1), Names::Hidden);
        QVERIFY(reportBytes(shared, Format::Markdown).contains("10001 Python environments"));
        QVERIFY(failureOf([&] { reportBytes(shared, Format::Json); }).contains("over 10000 environments"));
        QVERIFY(failureOf([&] { scanFromJson(jsonOf(shared)); }).contains("over 10000 environments"));
    }

    void refusesABadFileByName() {
        const BrokenMachine machine;
        const QByteArray good = reportBytes(redacted(machine.scan(), Names::Hidden), Format::Json);
        const auto with = [&](const char* from, const QByteArray& to) {
            return QByteArray(good).replace(from, to);
        };
        const QList<std::pair<QByteArray, QString>> cases{
            {good.left(good.size() / 2), "not valid JSON"},
            {QByteArray(100'000, '['), "nested over 64 levels"},
            {with("\"fixes\":[", "\"fixes\":[,"),
             QString("at byte %1").arg(good.indexOf("\"fixes\":[") + 10)},
            {good + "}", QString("at byte %1").arg(good.size())},
            {"{}", "not a scan that EnvScope saved"},
            {with("\"schema\":1", "\"schema\":2"), "format 2, from a newer EnvScope"},
            {with("\"verdict\":\"fails\"", "\"verdict\":\"melts\""),
             "environments[0].imports[0].verdict is \"melts\""},
            {with("\"succeeded\":true", "\"succeeded\":7"), "loads[0].succeeded is of the wrong type"},
            {with("\"culprit\"", "\"other\""), "findings[0].culprit is missing"},
            {with("\"parent\":0", "\"parent\":9999"), "parent is not one before it"},
            {with("\"parent\":-1", "\"parent\":0"), "parent is not one before it"},
            {with("\"culprit\":\"", "\"culprit\":\"" + QByteArray(300'000, 'x')), "over the limit of 262144"},
            {with("\"chain\":[", "\"chain\":[" + QByteArray("\"\",").repeated(100'000)),
             "chain is over the limit of 100000"},
            {'[' + QByteArray(JsonPiece::maxOwnBytes, ' '), "one list or object is over 16 MB"}};
        for (const auto& [bytes, cause] : cases) {
            machine.write("C:\\bad.json", bytes);
            const QString failure = failureOf([&] { readSavedScan(machine.localPath("C:\\bad.json")); });
            QVERIFY2(failure.contains("bad.json could not be opened") && failure.contains(cause),
                     qPrintable(failure));
        }
    }

    void refusesAHugeFileUnread() {
        if (QSysInfo::kernelType() == u"winnt")
            QSKIP("NTFS would allocate the whole length.");
        const TestMachine machine;
        machine.write("C:\\huge.json", "{");
        QVERIFY(QFile::resize(machine.localPath("C:\\huge.json"), maxSavedScanBytes + 1));
        QVERIFY(
            failureOf([&] { readSavedScan(machine.localPath("C:\\huge.json")); }).contains("over 2000 MB"));
    }
};

} // namespace

ENVSCOPE_SUITE(SavedScanTest)
#include "saved_scan_test.moc"
