#include "core/report/saved_scan.h"
#include "tests/support/installs.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/pages/report_dialog.h"
#include "ui/report_menu.h"

#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>
#include <QTest>
#include <QTreeWidget>

using namespace envscope;
using namespace envscope::test;

namespace {

const QString stray = base + "\\msvcp140.dll";

QString save(const TestMachine& machine, const QString& name) {
    machine.write("C:\\" + name, reportBytes(redacted(machine.scan(), Names::Hidden), Format::Json));
    return machine.localPath("C:\\" + name);
}

class ReportWindowTest : public QObject {
    Q_OBJECT

private slots:
    void previewsThenSavesEachFormat() {
        const VenvMachine machine{Torch()};
        machine.write(stray, msvcp140("14.29"));
        const WindowDriver driver(machine);
        QVERIFY(driver.waitForScan() && driver.press("Show the fix") && driver.press("Report"));
        QVERIFY(QTest::qWaitFor([&] { return !driver.visible<ui::ReportDialog>().isEmpty(); }));
        ui::ReportDialog* dialog = driver.visible<ui::ReportDialog>().at(0);
        const QPlainTextEdit* preview = dialog->findChild<QPlainTextEdit*>();
        QVERIFY(QTest::qWaitFor([&] { return preview->toPlainText().contains("C:\\Users\\<user>\\app"); }));
        QVERIFY(preview->toPlainText().contains("This Python environment is broken"));

        const QList<std::pair<QString, QByteArray>> starts{
            {"r.html", "<!DOCTYPE html>"}, {"r.PDF", "%PDF-"}, {"r.md", "## EnvScope"}, {"r.json", "{"}};
        for (const auto& [name, start] : starts) {
            dialog->saveAs(machine.localPath("C:\\" + name));
            QVERIFY(driver.waitFor(name));
            QVERIFY(machine.read("C:\\" + name).startsWith(start));
        }
        QCOMPARE(readSavedScan(machine.localPath("C:\\r.json")).environments.size(), 1U);
        dialog->saveAs(machine.localPath("C:\\absent\\r.md"));
        QVERIFY(driver.waitFor("was not saved"));

        QVERIFY(driver.press("Hide user") && driver.press("Copy as Markdown") && driver.waitFor("Copied."));
        QVERIFY(QApplication::clipboard()->text().contains(venv));
        QVERIFY(QTest::qWaitFor([&] { return preview->toPlainText() == QApplication::clipboard()->text(); }));
    }

    void anOpenedScanIsOnlyShown() {
        const VenvMachine theirs{Torch()};
        theirs.write(stray, msvcp140("14.29"));
        const QString file = save(theirs, "theirs.json");
        const TestMachine mine;
        const auto opens = std::make_shared<std::atomic_int>(0);
        WindowDriver driver([opens, folder = mine.folder()] {
            ++*opens;
            return openMachineFolder(folder);
        });
        QVERIFY(driver.waitForScan());
        QThreadPool::globalInstance()->waitForDone();
        const int opensBefore = *opens;
        driver.drop(file);
        QVERIFY(driver.waitFor("Saved scan: theirs.json") && driver.press("Show the fix"));
        QVERIFY(driver.waitFor("14.40 or later") && driver.waitFor("Set msvcp140.dll aside"));
        for (const char* action :
             {"Fix it", "Open in the browser", "Show msvcp140.dll", "Confirm", "Try this order"})
            QVERIFY2(!driver.press(action), action);
        QVERIFY(driver.press("Show in the graph") && driver.waitFor("How it is found"));
        QVERIFY(!driver.press("Show in its folder"));
        QVERIFY(driver.openTab("History") && driver.waitFor("Close the saved scan first"));
        QCOMPARE(opens->load(), opensBefore);

        QVERIFY(driver.openTab("Overview") && driver.press("Close the saved scan"));
        QVERIFY(driver.waitFor("No Python environment was found"));
        theirs.write("C:\\cut.json", theirs.read("C:\\theirs.json").left(99));
        driver.drop(theirs.localPath("C:\\cut.json"));
        QVERIFY(driver.waitFor("cut.json could not be opened"));
    }

    void opensThousandsOfEnvironmentsAndImports() {
        Scan scan = VenvMachine(Torch()).scan({.environments = {venv}});
        for (int number = 1; number < 2000; ++number) {
            scan.environments.front().imports.push_back(
                {.module = QString("m%1").arg(number), .opensProcess = false});
            scan.environments.push_back({.environment = {.path = QString("D:\\env%1").arg(number)},
                                         .imports = {{.module = "torch"}}});
        }
        const TestMachine machine;
        saveReport(machine.localPath("C:\\large.json"), redacted(scan, Names::Hidden), Format::Json, false);
        WindowDriver driver(machine);
        QVERIFY(driver.waitForScan());
        driver.drop(machine.localPath("C:\\large.json"));
        QVERIFY(driver.waitFor("No error was found in 2000 Python environments"));
        QVERIFY(driver.press("Details") && driver.waitFor("import m1999 loads"));
    }

    void comparesWithASavedScan() {
        const VenvMachine machine{Torch()};
        const QString yesterday = save(machine, "yesterday.json");
        machine.write(stray, msvcp140("14.29"));
        WindowDriver driver(machine);
        QVERIFY(driver.waitForScan());
        driver.window().findChild<ui::ReportMenu*>()->compare({yesterday});
        QVERIFY(driver.waitFor("Only in the second: 1"));
        const QTreeWidgetItem* causes = driver.visible<QTreeWidget>().at(0)->topLevelItem(0);
        QCOMPARE(causes->text(0), "Causes");
        QCOMPARE(causes->child(0)->child(0)->text(2), "<base>\\msvcp140.dll");
    }
};

} // namespace

ENVSCOPE_SUITE(ReportWindowTest)
#include "report_window_test.moc"
