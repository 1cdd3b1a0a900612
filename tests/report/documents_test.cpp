#include "core/report/comparison.h"
#include "core/report/export.h"
#include "core/report/scan_document.h"
#include "core/report/scan_texts.h"
#include "core/report/support_facts.h"
#include "core/report/text_report.h"
#include "tests/report/samples.h"
#include "tests/support/repairs.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

QStringList rowsOf(const std::vector<Difference>& differences) {
    QStringList rows;
    for (const Difference& each : differences)
        rows.append(QStringList{label(each.kind), each.name, each.first, each.second}.join(" | "));
    return rows;
}

class DocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void aHugeGraphIsCut() {
        Load load{.succeeded = true};
        for (int index = 0; index < 20'000; ++index)
            load.requests.push_back(
                {.name = QString("d%1.dll").arg(index), .kind = RequestKind::Import, .parent = index - 1});
        const Scan scan{.environments = {{.imports = {{.module = "deep", .loads = {load}}}}}};
        QCOMPARE(buildGraph(scan.environments.at(0)).nodes.size(), 600U);
        QVERIFY(toHtml(wholeReport(scan)).contains("too large to draw whole"));
    }

    void oneEnvironmentTellsOfNoOther() {
        const BrokenMachine machine;
        makeVenv(machine, profile + "\\secret\\.venv", base);
        cudaTorch().installWithPip(machine, profile + "\\secret\\.venv\\Lib\\site-packages");
        const Scan scan = machine.scan();
        QVERIFY(everyFormat(redacted(scan, Names::Hidden)).contains("\\secret\\"));
        QVERIFY(!everyFormat(redacted(limitedTo(scan, venv), Names::Hidden)).contains("\\secret\\"));
    }

    void thePageLeadsWithTheCause() {
        const QString html = toHtml(wholeReport(BrokenMachine().scan()));
        qsizetype at = 0;
        for (const char* part :
             {"1 of 2 Python environments is broken", "Cause: msvcp140.dll is too old", "MSVC runtime",
              "<svg", "<summary>Evidence", "Fix: Set msvcp140.dll aside", "What is installed"}) {
            at = html.indexOf(QLatin1StringView(part), at);
            QVERIFY2(at >= 0, part);
        }
        QVERIFY(!html.contains(QRegularExpression("<script|src=|url\\(|@import|href=\"(?!data:|#)")));
    }

    void textFromTheMachineStaysText() {
        const QString markup = QString("<img src=x>\x1b[2J") + QChar(0x202e) + " ``` [a](b) @someone|x";
        const Scan scan = withTexts(BrokenMachine().scan(), [&](const QString& text) {
            return text.isEmpty() ? text : QString(text + markup);
        });
        const QString html = toHtml(wholeReport(scan));
        QVERIFY(!html.contains("<img") && html.contains("&lt;img src=x&gt;?[2J?"));
        for (const QString& text :
             {html, toMarkdown(wholeReport(scan)), toPlainText(wholeReport(scan)), toText(scan, Colour::Off)})
            QVERIFY(!text.contains(u'\x1b') && !text.contains(QChar(0x202e)));

        QCOMPARE(toMarkdown({{Block::Kind::Text, "- see C:\\a_b <b> or www.x.test, then `x` @me"}}),
                 "`-` see `C:\\a_b <b>` or `www.x.test,` then `` `x` @me ``\n");
        QCOMPARE(toMarkdown({{Block::Kind::Code, "```\n# x"}}), "````text\n```\n# x\n````\n");
        QCOMPARE(toMarkdown({{.kind = Block::Kind::Table, .rows = {{{"a"}}, {{"b|c\nd"}}}}}),
                 "| a |\n|---|\n| `b¦c`<br>d |\n");
    }

    void thePostHasTheFactsThoughTorchDoesNotImport() {
        BrokenMachine machine;
        machine.setFact("os", QJsonObject{{"build", 26100}});
        writeCudnn(machine, installToolkit(machine, "12.4"), "9.1.0");
        const QString post = toMarkdown(shortReport(machine.scan()));
        for (const char* fact :
             {"msvcp140.dll is too old", "PyTorch version: 2.9.1+cu128", "Is debug build: False",
              "CUDA used to build PyTorch: 12.8", "OS: Windows 11 (build 26100)",
              "Python version: 3.11.9 (64-bit runtime)", "Is CUDA available: False (torch does not import)",
              "CUDA runtime version: 12.4", "compute capability 8.6", "Nvidia driver version: 591.74",
              "cuDNN version: 9.", "[pip] torchvision==0.24.1"})
            QVERIFY2(post.contains(QLatin1StringView(fact)), qPrintable(fact + post));
        QVERIFY(post.size() < 4000 && !post.contains("N/A"));
        machine.remove(stray);
        QVERIFY(toMarkdown(shortReport(machine.scan())).contains("Is CUDA available: True (predicted)"));
    }

    void itWorkedYesterday() {
        VenvMachine machine{Torch()};
        const Scan yesterday = redacted(machine.scan(), Names::Hidden);
        QCOMPARE(rowsOf(compareScans(yesterday, machine.scan())), QStringList());
        machine.write(stray, msvcp140("14.29"));
        installWheel(machine, venvSite, "six", "1.16.0", {{"six.py", ""}});
        machine.appendToPath("D:\\tools");
        machine.setFact("nvidia", QJsonObject{{"driver", "591.74"}});
        QCOMPARE(rowsOf(compareScans(yesterday, machine.scan())),
                 (QStringList{"Causes | msvcp140.dll is too old (14.29.0) |  | <base>\\msvcp140.dll",
                              "Imports | import torch | loads | fails with WinError 1114 on c10.dll",
                              "DLLs that win | msvcp140.dll | " + system32 +
                                  "\\msvcp140.dll (14.44.35211.0) | <base>\\msvcp140.dll (14.29.0.0)",
                              "Packages | six |  | 1.16.0", "Driver and GPUs | NVIDIA driver |  | 591.74",
                              "Variables | PATH |  | D:\\tools"}));
    }

    void itWorksOnMyLaptop() {
        const VenvMachine desk{Torch()};
        VenvMachine laptop;
        laptop.remove(profile);
        laptop.setVariable("USERPROFILE", "C:\\Users\\kim");
        const QString other = "C:\\Users\\kim\\ml\\env";
        makeVenv(laptop, other, base);
        Torch("2.8.0+cpu").installWithPip(laptop, other + "\\Lib\\site-packages");
        const QStringList expected{"Packages | torch | 2.9.1+cpu | 2.8.0+cpu"};
        QCOMPARE(rowsOf(compareScans(desk.scan(), laptop.scan())), expected);
        QCOMPARE(rowsOf(compareScans(desk.scan(), laptop.scan(), {{venv, other}})), expected);
        QVERIFY(failureOf([&] {
                    compareScans(desk.scan(), laptop.scan(), {{venv, venv}});
                }).contains("has no environment"));
    }
};

} // namespace

ENVSCOPE_SUITE(DocumentsTest)
#include "documents_test.moc"
