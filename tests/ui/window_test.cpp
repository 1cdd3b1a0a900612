#include "tests/support/faulty_files.h"
#include "tests/support/faulty_toolbox.h"
#include "tests/support/frameworks.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/graph/graph_page.h"
#include "ui/graph/graph_tree.h"
#include "ui/graph/graph_view.h"
#include "ui/pages/matrix_page.h"
#include "ui/widgets/text.h"

#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QGraphicsItem>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSemaphore>
#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

const QString stray = "C:\\Python311\\msvcp140.dll";

struct BrokenMachine : VenvMachine {
    BrokenMachine() : VenvMachine(Torch()) { write(stray, msvcp140("14.29.30133.0")); }
};

/// A machine on which the search hangs in one folder until the test lets it go.
class StuckDisk {
public:
    explicit StuckDisk(const TestMachine& machine) : folder_(machine.folder()) {
        machine.makeFolder("C:\\stuck\\below");
        files_.beforeOpening = [this](const QString& name) {
            if (name != u"stuck")
                return;
            isReached_ = true;
            gate_.acquire();
        };
    }
    ~StuckDisk() {
        release();
        QThreadPool::globalInstance()->waitForDone();
    }
    Q_DISABLE_COPY_MOVE(StuckDisk)

    ui::MachineOpener opener() const {
        return [this] { return openMachineFolder(folder_, files_); };
    }
    void release() const { gate_.release(); }
    bool isReached() const { return isReached_; }

private:
    QString folder_;
    FaultyFiles files_;
    mutable QSemaphore gate_;
    mutable std::atomic_bool isReached_ = false;
};

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { ui::prepareApplication(); }

    void init() { QTest::failOnWarning(QRegularExpression("QLayout|QObject|QPainter")); }

    void leadsFromTheOverviewToTheFix() {
        const BrokenMachine machine;
        WindowDriver driver(machine);
        QVERIFY(driver.waitFor("1 of 2 Python environments is broken."));
        QVERIFY(driver.waitForScan());
        QVERIFY(driver.text().contains(
            "No | No: a CPU build | msvcp140.dll is too old (14.29.30133) | Show the fix"));
        QVERIFY(driver.text().contains("Used by app\\.venv"));
        QVERIFY(driver.text().contains("Python311 | Yes | No framework"));

        QVERIFY(driver.press("Show the fix"));
        QCOMPARE(driver.visible<QWidget>("link").size(), 8);
        for (const QString& words : QStringList{stray, "The fix: Set msvcp140.dll aside",
                                                "OSError: [WinError 1114]", "14.40 or later"})
            QVERIFY2(driver.text().contains(words), qPrintable(words));
        QVERIFY(!driver.text().contains("found, and used"));
        QVERIFY(driver.press("Evidence"));
        QVERIFY(driver.text().contains(base + " (python.exe's folder): found, and used"));
        driver.session().rescan();
        QVERIFY(driver.waitForScan() && driver.waitFor("found, and used"));
        QVERIFY(driver.press("Copy"));
        QVERIFY(QGuiApplication::clipboard()->text().contains(stray));

        machine.remove(stray);
        QTest::keyClick(&driver.window(), Qt::Key_F5);
        QVERIFY(driver.waitFor("import torch (2.9.1+cpu) loads"));
        QTest::keyClick(&driver.window(), Qt::Key_Escape);
        QVERIFY(driver.waitFor("No error was found in 2 Python environments."));
    }

    void previewsAppliesAndUndoesAFix() {
        const BrokenMachine machine;
        const WindowDriver driver(machine);
        QVERIFY(driver.waitForScan() && driver.press("Show the fix") && driver.press("Fix it"));
        QCOMPARE(promptOwner(), QApplication::activeModalWidget()->winId());
        QVERIFY(driver.waitFor("this cures it") && driver.waitFor("Move " + stray));
        QVERIFY(driver.press("Copy for PowerShell"));
        QVERIFY(QGuiApplication::clipboard()->text().contains("Move-Item"));
        QVERIFY(QFileInfo::exists(machine.localPath(stray)));

        QVERIFY(driver.press("Apply") && driver.waitFor("It is cured.") && driver.press("Close"));
        QVERIFY(driver.waitFor("import torch (2.9.1+cpu) loads"));
        QVERIFY(!driver.text().contains("Confirm by importing"));

        QVERIFY(driver.openTab("History") && driver.waitFor("1. Set msvcp140.dll aside (applied"));
        QVERIFY(driver.press("Undo…") && driver.waitFor("What will be as before the fix"));
        QVERIFY(driver.press("Undo it") && driver.waitFor("It is undone."));
        QVERIFY(driver.press("Close") && driver.waitFor("aside (undone"));
        QVERIFY(QFileInfo::exists(machine.localPath(stray)));
    }

    void aPackageFixWaitsForAClickBeforeItRunsAnything() {
        const VenvMachine machine{Torch()};
        machine.remove(venvLib + "\\shm.dll");
        const WindowDriver driver([&] { return std::make_unique<AsIfLive>(machine.open()); });
        QVERIFY(driver.waitForScan() && driver.press("Show the fix") && driver.press("Fix it"));
        QVERIFY(driver.waitFor("first downloaded and rehearsed") && !driver.text().contains("has no pip"));
        QVERIFY(driver.press("Download and rehearse") && driver.waitFor("This environment has no pip"));
        QVERIFY(!driver.press("Apply") && driver.press("Close"));
    }

    void showsEachFrameworkOnItsOwn() {
        VenvMachine machine{Torch()};
        installTensorflow(machine, venvSite, "2.15.0");
        machine.setFact("cpu", QJsonObject{{"avx", false}});
        machine.setVariable("CUDA_PATH", "C:\\gone");
        const WindowDriver driver(machine);
        QVERIFY(driver.waitForScan() && driver.waitFor("CUDA_PATH points nowhere"));
        QVERIFY(driver.press("Show the fix") && driver.waitFor("This processor lacks AVX"));

        QComboBox* choice = driver.visible<QComboBox>().at(0);
        QCOMPARE(choice->currentText(), "tensorflow");
        QTest::keyClick(choice, Qt::Key_Up);
        QVERIFY(driver.waitFor("import torch (2.9.1+cpu) loads"));
        QVERIFY(driver.visible<QWidget>("finding").isEmpty());
    }

    void triesAnImportOrder() {
        const VenvMachine machine{Torch()};
        machine.write(venvSite + "\\gui\\__init__.py", "import os\nos.add_dll_directory(__path__[0])");
        machine.write(venvSite + "\\gui\\msvcp140.dll", msvcp140("14.26"));
        const WindowDriver driver(machine);
        QVERIFY(driver.waitForScan() && driver.press("Details"));
        QLineEdit* order = driver.visible<QLineEdit>("order").at(0);
        QTest::keyClicks(order, "gui, torch");
        QTest::keyClick(order, Qt::Key_Return);
        QVERIFY(driver.waitFor("fails with WinError 1114") &&
                driver.waitFor("The fix: Import torch before gui"));

        QTest::keyClicks(order, " no-name");
        QVERIFY(driver.press("Try this order") && driver.waitFor("is not the name of a Python module"));
        order->selectAll();
        QTest::keyClick(order, Qt::Key_Delete);
        QVERIFY(driver.waitFor("import torch (2.9.1+cpu) loads"));
    }

    void everyControlHasANameOnEveryPage() {
        const BrokenMachine machine;
        const WindowDriver driver(machine);
        QVERIFY(driver.waitForScan());
        QVERIFY(driver.press("Show the fix"));
        for (const char* tab : {"Diagnosis", "DLL graph", "Imports", "Packages", "Overview", "Compare",
                                "All packages", "Paste an error", "History"}) {
            QVERIFY(driver.openTab(tab));
            for (QWidget* widget : driver.visible<QWidget>()) {
                const bool isControl =
                    (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
                const QAccessibleInterface* access = QAccessible::queryAccessibleInterface(widget);
                QVERIFY2(!isControl || !access->text(QAccessible::Name).isEmpty(),
                         widget->metaObject()->className());
            }
        }
    }

    void helpsWhereThereIsNoPython() {
        const TestMachine machine;
        const WindowDriver driver(machine);
        QVERIFY(driver.waitFor("No Python environment was found."));
        QVERIFY(driver.press("Paste an error"));
        QCOMPARE(driver.visible<QPlainTextEdit>().size(), 1);
    }

    void saysWhyAScanCouldNotRun() {
        const WindowDriver driver([] { return openMachineFolder("no such folder"); });
        QVERIFY(driver.waitFor("is not a machine folder"));
        QVERIFY(!driver.text().contains("None found"));
    }

    void showsResultsAsTheyArriveAndCancels() {
        BrokenMachine machine;
        machine.setVariable("VIRTUAL_ENV", venv);
        const StuckDisk disk(machine);
        WindowDriver driver(disk.opener());
        QVERIFY(driver.waitFor("Show the fix"));
        QVERIFY(driver.session().isScanning());
        QVERIFY(driver.waitFor("still being checked.") && !driver.text().contains("| Yes"));
        QVERIFY(driver.press("Cancel"));
        disk.release();
        QVERIFY(driver.waitFor("The scan was cancelled"));
    }

    void closesWhileTheDiskIsStuck() {
        const BrokenMachine machine;
        const StuckDisk disk(machine);
        {
            WindowDriver driver(disk.opener());
            QVERIFY(driver.waitFor("Looking in"));
            QVERIFY(QTest::qWaitFor([&] { return disk.isReached(); }));
            QVERIFY(driver.window().close());
            driver.session().finish({});
        }
        QVERIFY(QThreadPool::globalInstance()->activeThreadCount() > 0);
    }

    void filtersAndComparesEnvironments() {
        const BrokenMachine machine;
        WindowDriver driver(machine);
        auto* table = driver.window().findChild<QTableView*>("matrix");
        const QAbstractItemModelTester proxyTester(table->model());
        const QAbstractItemModelTester modelTester(driver.window().findChild<ui::MatrixModel*>());
        QVERIFY(driver.waitForScan());
        QTest::keyClick(&driver.window(), Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "nothing");
        QVERIFY(driver.waitFor("No environment matches"));
        QCOMPARE(table->model()->rowCount(), 0);

        qobject_cast<QLineEdit*>(QApplication::focusWidget())->setText("too old");
        QVERIFY(driver.openTab("Compare"));
        QCOMPARE(table->model()->rowCount(), 1);
        QVERIFY(table->model()
                    ->index(0, 5)
                    .data(Qt::AccessibleTextRole)
                    .toString()
                    .startsWith("MSVC runtime: At fault"));
        table->setCurrentIndex(table->model()->index(0, 0));
        QTest::keyClick(table, Qt::Key_Return);
        QVERIFY(driver.waitFor("The fix:"));
    }

    void opensTheGraphOnTheCulprit() {
        const BrokenMachine machine;
        WindowDriver driver(machine);
        auto* tree = driver.window().findChild<ui::GraphTree*>();
        auto* view = driver.window().findChild<ui::GraphView*>();
        const QAbstractItemModelTester tester(tree->model());
        QVERIFY(driver.waitForScan() && driver.press("Show the fix") && driver.press("Show in the graph"));
        QVERIFY(driver.waitFor("Version: 14.29.30133.0"));
        QVERIFY(
            driver.text().contains(system32 + "\\msvcp140.dll (14.44.35211.0): another copy comes first"));

        QTest::keyClick(&driver.window(), Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "IOMP");
        QVERIFY(driver.waitFor("Package: torch 2.9.1+cpu"));
        const QPoint onNode =
            view->mapFromScene(view->scene()->selectedItems().at(0)->sceneBoundingRect().center());
        QVERIFY(driver.press("As a tree"));
        QTest::keyClick(tree, Qt::Key_Home);
        QTest::keyClick(tree, Qt::Key_Down);
        QVERIFY(driver.waitFor(venvLib + "\\c10.dll"));
        QVERIFY(driver.press("As a tree"));
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, onNode);
        QVERIFY(driver.waitFor(venvLib + "\\libiomp5md.dll"));

        const double fitted = view->transform().m11();
        QVERIFY(driver.press("Zoom in"));
        QVERIFY(view->transform().m11() > fitted);
        QVERIFY(driver.press("Fit"));
        QCOMPARE(view->transform().m11(), fitted);
        QVERIFY(driver.press("Only problems"));
        QVERIFY(driver.waitFor("Files shown: 5."));
    }

    void savesTheGraph() {
        const BrokenMachine machine;
        WindowDriver driver(machine);
        QVERIFY(driver.waitForScan() && driver.press("Show the fix") && driver.openTab("DLL graph"));
        auto* page = driver.window().findChild<ui::GraphPage*>();
        for (const auto& [name, start] :
             {std::pair("g.svg", "<svg"), std::pair("g.png", "\x89PNG"), std::pair("g.dot", "digraph")}) {
            page->saveAs(machine.localPath(QString("C:\\") + name));
            QVERIFY(driver.waitFor(QString(name)));
            QVERIFY(machine.read(QString("C:\\") + name).trimmed().startsWith(start));
        }
        page->saveAs(machine.localPath("C:\\absent\\g.svg"));
        QVERIFY(driver.waitFor("was not saved"));
    }

    void graphsADroppedFile() {
        const VenvMachine machine;
        const TestMachine downloads;
        downloads.write("C:\\tool.exe", Pe{.imports = {{"helper.dll"}}, .version = {7, 0, 0, 1}});
        downloads.write("C:\\helper.dll", Pe{.imports = {{"wanted.dll"}}, .version = {8, 0, 0, 1}});
        WindowDriver driver(machine);
        driver.drop(downloads.localPath("C:\\tool.exe"));
        QVERIFY(driver.waitFor("tool.exe does not load"));
        QVERIFY(driver.waitFor("Folders tried for wanted.dll"));
        driver.window().findChild<ui::GraphPage*>()->select({"helper.dll"});
        QVERIFY(driver.waitFor("Version: 8.0.0.1"));

        driver.drop(machine.localPath(venv + "\\pyvenv.cfg"));
        QVERIFY(driver.waitFor("It is not a Windows program file."));
    }

    void jumpsFromAPastedErrorToItsCause() {
        const BrokenMachine machine;
        WindowDriver driver(machine);
        QVERIFY(driver.waitForScan());
        QGuiApplication::clipboard()->setText("[WinError 1114] “" + venvLib + "\\c10.dll”");
        QTest::keyClick(&driver.window(), Qt::Key_V, Qt::ControlModifier);
        QVERIFY(driver.waitFor("The fix: Set msvcp140.dll aside"));

        QVERIFY(driver.openTab("Paste an error"));
        driver.visible<QPlainTextEdit>().at(0)->setPlainText(
            "[WinError 126] E:\\x\\Lib\\site-packages\\torch\\lib\\shm.dll");
        QVERIFY(driver.press("Find the cause"));
        QVERIFY(driver.waitFor("in no environment on this machine"));
        QVERIFY(driver.text().contains("The usual causes of WinError 126"));
    }

    void remembersDismissalsFoldersAndSize() {
        const VenvMachine machine{Torch()};
        machine.write(venvLib + "\\shm.dll", machine.read(venvLib + "\\shm.dll") + "patched");
        const QString deep = "D:\\1\\2\\3\\4\\5\\6\\7";
        installPython(machine, deep);
        const QString settings = machine.folder() + "/settings.ini";
        {
            WindowDriver driver(machine, settings);
            QVERIFY(driver.waitFor("1 has a warning."));
            QVERIFY(driver.waitForScan() && driver.press("Show the fix") && driver.press("Dismiss"));
            QVERIFY(driver.visible<QWidget>("finding").isEmpty());
            driver.drop(machine.localPath(deep));
            QVERIFY(driver.waitFor("No error was found in 3 Python environments."));
            driver.window().resize(780, 520);
            QTest::qWait(100);
            driver.session().finish(driver.window().saveGeometry());
        }
        WindowDriver driver(machine, settings);
        QVERIFY(driver.waitFor("No error was found in 3 Python environments."));
        QCOMPARE(driver.window().size(), QSize(780, 520));
        QVERIFY(!driver.text().contains("has a warning"));
        QVERIFY(driver.press("Details") && driver.press("Bring back"));
        QVERIFY(driver.waitFor("shm.dll is damaged"));
        driver.session().forgetFolder(machine.localPath(deep));
        QVERIFY(driver.openTab("Overview") && driver.waitFor("No error was found in 2 Python environments."));
    }

    void readsSettingsOfFormatOne() {
        const TestMachine machine;
        machine.write("C:\\settings.ini",
                      "[General]\r\nadded_folders=D:/work, \"D:/a, b\"\r\n"
                      "dismissed=c:\\\\env|damaged-file|x.dll\r\nformat=1\r\nlater=kept\r\n");
        const auto preferences = ui::Preferences::read(machine.localPath("C:\\settings.ini"));
        QCOMPARE(preferences.addedFolders, (QStringList{"D:/work", "D:/a, b"}));
        QCOMPARE(preferences.dismissed, QStringList{"c:\\env|damaged-file|x.dll"});
        QVERIFY(preferences.write(machine.localPath("C:\\settings.ini")));
        QVERIFY(machine.read("C:\\settings.ini").contains("later=kept"));
    }

    void opensADroppedMachineFolder() {
        const TestMachine empty;
        BrokenMachine other;
        other.setFact("label", "Lab PC");
        WindowDriver driver(empty);
        driver.drop(other.folder());
        QVERIFY(driver.waitFor("1 of 2 Python environments is broken."));
        QVERIFY(driver.text().contains("Not this computer: Lab PC"));
    }

    void textFromTheMachineIsNeverRich() {
        Torch torch;
        torch.needs("c10.dll", {"<h1>x&amp;.dll"});
        VenvMachine machine(torch);
        machine.setFact("label", "<img src=x>");
        WindowDriver driver(machine);
        QVERIFY(driver.waitForScan() && driver.press("Show the fix") && driver.press("Evidence"));
        QVERIFY(driver.text().contains("<h1>x&amp;.dll is missing"));
        for (const QWidget* widget : driver.window().findChildren<QWidget*>()) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            QVERIFY(label == nullptr || label->textFormat() == Qt::PlainText);
            QVERIFY(!widget->toolTip().contains("<h1>"));
        }
    }

    void copiesAPathAsItIs() {
        ui::Paragraph paragraph(stray + "\n" + venv, ui::Tone::List);
        paragraph.selectAll();
        paragraph.copy();
        QCOMPARE(QGuiApplication::clipboard()->text(), stray + "\n" + venv);
    }

    void aboutNamesTheLicences() {
        const TestMachine machine;
        WindowDriver driver(machine);
        for (QAction* action : driver.window().findChildren<QAction*>()) {
            if (action->text() == u"&About EnvScope")
                action->trigger();
        }
        QVERIFY(driver.waitFor("GNU LGPL 3.0"));
        QVERIFY(!QApplication::windowIcon().pixmap(32).isNull());
    }
};

} // namespace

ENVSCOPE_SUITE(WindowTest)
#include "window_test.moc"
