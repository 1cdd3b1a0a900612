#include "tests/support/sample_imports.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/graph/graph_view.h"

#include <QComboBox>
#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>
#include <QTest>
#include <QTreeView>

using namespace envscope;
using namespace envscope::test;

namespace {

class ImportsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { ui::prepareApplication(); }

    void init() { QTest::failOnWarning(QRegularExpression("QLayout|QObject|QPainter")); }

    void leadsToTheCauseAndToEveryImport() {
        const TestMachine machine;
        WindowDriver driver(machine);
        driver.session().showSaved(troubledScan(), {});
        QVERIFY(driver.press("Show the fix"));
        QCOMPARE(driver.visible<QComboBox>().at(0)->currentText(), "All imports");
        for (const char* words : {"157 load, 40 fail", "m105 and 34 more", "Package: six",
                                  "compat.py\", line 12", "No module named 'six'"})
            QVERIFY(driver.waitFor(words));

        QVERIFY(driver.openTab("Imports"));
        const QAbstractItemModel* list = driver.visible<QTreeView>("imports").at(0)->model();
        QCOMPARE(list->rowCount(), 200);
        for (const auto& [row, module] : {std::pair(0, "torch"), std::pair(1, "m100"), std::pair(41, "m198")})
            QCOMPARE(list->index(row, 0).data().toString(), module);
        QTest::keyClicks(driver.visible<QLineEdit>("module").at(0), "M042");
        QCOMPARE(list->rowCount(), 1);
        QVERIFY(driver.press("Show its graph") && driver.waitFor("import m042 (1.0) loads"));
        QVERIFY(driver.waitFor("Files shown: 1."));
    }

    void checksADroppedScript() {
        const VenvMachine machine;
        const QString script = profile + "\\app\\run.py";
        machine.write(script, "import yaml\n");
        WindowDriver driver(machine);
        QVERIFY(driver.waitForScan());
        driver.drop(machine.localPath(script));
        QVERIFY(driver.waitFor("run.py would not start in " + venv));
        QVERIFY(driver.press("Show this environment") && driver.waitFor("Install pyyaml"));

        installWheel(machine, venvSite, "PyYAML", "6.0", {{"yaml.py", ""}});
        driver.drop(machine.localPath(script));
        QVERIFY(driver.waitFor("run.py would get through its imports"));
    }

    void anUnfinishedEnvironmentIsNeverFine() {
        const VenvMachine machine{Torch()};
        WindowDriver driver(machine);
        QVERIFY(driver.waitForScan() && driver.waitFor("Yes | No: a CPU build | import torch"));
        Scan scan = machine.scan({.environments = {venv}, .depth = Depth::Quick});
        scan.environments.at(0).isUnfinished = scan.wasCancelled = true;
        driver.session().showSaved(scan, {});
        QVERIFY(driver.waitFor("Not known yet | No: a CPU build") &&
                driver.waitFor("1 had only the quick pass."));
        QVERIFY(driver.press("Details") && driver.waitFor("other imports may fail"));
    }

    void anUpdateLeavesTheUserWhereTheyAre() {
        const TestMachine machine;
        WindowDriver driver(machine);
        driver.session().showSaved(scanOfManyImports(), {});
        QVERIFY(driver.press("Details") && driver.openTab("DLL graph") && driver.press("Zoom in"));
        const ui::GraphView* graph = driver.visible<ui::GraphView>().at(0);
        const QTransform zoomed = graph->transform();
        driver.session().showSaved(troubledScan(), {});
        QCOMPARE(driver.visible<QComboBox>().at(0)->currentText(), "torch");
        QCOMPARE(graph->transform(), zoomed);

        QVERIFY(driver.openTab("Imports"));
        QTreeView* list = driver.visible<QTreeView>("imports").at(0);
        list->setCurrentIndex(list->model()->index(41, 0));
        list->verticalScrollBar()->setValue(30);
        driver.session().showSaved(scanOfManyImports(), {});
        QCOMPARE(list->currentIndex().data().toString(), "m198");
        QCOMPARE(list->verticalScrollBar()->value(), 30);

        QVERIFY(driver.openTab("Compare"));
        QTableView* matrix = driver.visible<QTableView>().at(0);
        matrix->setCurrentIndex(matrix->model()->index(0, 9));
        driver.session().showSaved(troubledScan(), {});
        QCOMPARE(matrix->currentIndex().data().toString(), "157 of 200");
    }
};

} // namespace

ENVSCOPE_SUITE(ImportsWindowTest)
#include "imports_window_test.moc"
