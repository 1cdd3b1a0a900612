#include "tests/support/frameworks.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/widgets/table.h"
#include "ui/widgets/text.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

const QString stray = "C:\\Python311\\msvcp140.dll";

QWidget* focused() {
    const QWidget* front = QApplication::activeModalWidget();
    return front != nullptr ? front->focusWidget() : QApplication::focusWidget();
}

void pressKey(Qt::Key key) {
    QTest::keyClick(focused(), key);
    QCoreApplication::processEvents();
}

/// By its caption, or by its name for a screen reader.
bool tabTo(const QString& name) {
    for (int step = 0; step < 30 && focused() != nullptr; ++step) {
        if (focused()->accessibleName() == name || focused()->property("text") == name)
            return true;
        pressKey(Qt::Key_Tab);
    }
    return false;
}

class AnswersWindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { ui::prepareApplication(); }

    void init() { QTest::failOnWarning(QRegularExpression("QLayout|QObject|QPainter")); }

    void repairsAndUndoesByKeyboardAlone() {
        const VenvMachine machine{Torch()};
        machine.write(stray, msvcp140("14.29"));
        const WindowDriver driver(machine);
        QVERIFY(driver.waitForScan() && tabTo("Environments"));
        pressKey(Qt::Key_Return);
        QVERIFY(driver.waitFor("It does not work: import torch fails."));
        pressKey(Qt::Key_Space);
        QVERIFY(driver.waitFor("cures every error") && tabTo("Apply"));
        pressKey(Qt::Key_Space);
        QVERIFY(driver.waitFor("It is repaired") && driver.waitFor("It works.") && tabTo("Undo…"));
        pressKey(Qt::Key_Space);
        QVERIFY(driver.waitFor("What will be as before") && tabTo("Undo it"));
        pressKey(Qt::Key_Space);
        QVERIFY(driver.waitFor("It is undone.") && QFileInfo::exists(machine.localPath(stray)));
    }

    void theAnswerAndItsButtonNeedNoScrolling_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("1366 by 768") << QSize(1366, 690);
        QTest::newRow("the same at 200%") << QSize(683, 330);
    }
    void theAnswerAndItsButtonNeedNoScrolling() {
        const QFETCH(QSize, size);
        VenvMachine machine{Torch()};
        machine.setCards({"8.6"});
        WindowDriver driver(machine);
        driver.window().resize(size);
        QVERIFY(driver.waitForScan() && driver.waitFor("will not use the graphics card") &&
                driver.press("Show the fix"));
        QTest::qWait(100);
        QVERIFY(driver.window().width() <= size.width() && driver.window().height() <= size.height());
        const QWidget* answer = driver.visible<QWidget>("answer").at(0);
        QCOMPARE(answer->visibleRegion().boundingRect(), answer->rect());
        QCOMPARE(answer->findChildren<QPushButton*>().size(), 1);
        for (const ui::Paragraph* text : answer->findChildren<ui::Paragraph*>())
            QVERIFY(text->height() >= text->heightForWidth(text->width()));
    }

    void aSharedCauseIsShownOnce() {
        const VenvMachine machine{Torch()};
        makeVenv(machine, profile + "\\other", base);
        Torch().installWithPip(machine, profile + "\\other\\Lib\\site-packages");
        machine.write(stray, msvcp140("14.29"));
        const WindowDriver driver(machine);
        QVERIFY(driver.waitForScan() && driver.waitFor("2 environments have one cause"));
        QCOMPARE(driver.text().count("is too old"), 1);
    }

    void findsAPackageInEveryEnvironment() {
        const VenvMachine machine;
        installWheel(machine, venvSite, "app", "1", {{"app.py", "import hub"}}, {"hub"});
        installWheel(machine, venvSite, "hub", "10.0", {{"hub.py", QByteArray("pass\n").repeated(1000)}});
        installWheel(machine, base + "\\Lib\\site-packages", "hub", "9.0", {{"hub.py", "import absent"}});
        WindowDriver driver(machine);
        for (const QAbstractItemView* view : driver.window().findChildren<QAbstractItemView*>())
            new QAbstractItemModelTester(view->model(), &driver.window());
        for (ui::TableModel* model : driver.window().findChildren<ui::TableModel*>())
            new QAbstractItemModelTester(model, &driver.window());
        QVERIFY(driver.waitForScan() && driver.waitFor(" kB") && driver.openTab("All packages"));
        QVERIFY(driver.waitFor("4.9 kB |  | app"));
        QTest::keyClick(&driver.window(), Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "HUB");
        ui::Table* table = driver.visible<ui::Table>().at(0);
        table->sortByColumn(1, Qt::DescendingOrder);
        QCOMPARE(table->model()->rowCount(), 2);
        QCOMPARE(table->model()->index(0, 1).data(), "10.0");
        QVERIFY(driver.waitFor("Python311 | At fault"));
    }

    void showsWhatChangedSinceItWasKnownGood() {
        const VenvMachine machine;
        installWheel(machine, venvSite, "app", "1", {{"app.py", "from hub import old"}}, {"hub"});
        installWheel(machine, venvSite, "hub", "1", {{"hub.py", "old = 1"}});
        const QString settings = machine.folder() + "/settings.ini";
        {
            const WindowDriver driver(machine, settings);
            QVERIFY(driver.waitForScan() && driver.press("Mark as known good") &&
                    driver.waitFor("are marked as known good"));
        }
        machine.remove(venvSite + "\\hub-1.dist-info");
        installWheel(machine, venvSite, "hub", "2", {{"hub.py", ""}});
        const WindowDriver driver(machine, settings);
        QVERIFY(driver.waitForScan() && driver.press("Show the fix") && driver.waitFor("hub: 1 → 2"));
        QVERIFY(driver.press("Go back") && driver.waitFor("only on the machine itself"));
    }

    void anEmptyMachineGetsAdvice() {
        TestMachine machine;
        machine.setCards({"12.0"});
        const WindowDriver driver(machine);
        QVERIFY(driver.waitFor("torch on the GPU (CUDA 13") && driver.press("The commands"));
        QVERIFY(driver.waitFor("uv pip install \"torch==") && driver.press("Make an environment with torch"));
        QVERIFY(driver.waitFor("that can make an environment is installed") && driver.press("Close"));

        machine.write(profile + "\\.local\\bin\\uv.exe", Pe{});
        QVERIFY(driver.press("Make an environment with torch") && driver.waitFor("uv venv"));
        driver.visible<QLineEdit>("folder").at(0)->setText(profile);
        QVERIFY(driver.waitFor("is not an empty folder") && !driver.press("Create it"));
    }

    void theAdviceOpensOnItsFirstButton() {
        const VenvMachine machine;
        const WindowDriver driver(machine);
        QVERIFY(driver.waitForScan() && driver.press("New environment"));
        QCOMPARE(QApplication::activeModalWidget()->focusWidget()->objectName(), "first");
    }
};

} // namespace

ENVSCOPE_SUITE(AnswersWindowTest)
#include "answers_window_test.moc"
