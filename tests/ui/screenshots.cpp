// Photographs every page, light and dark: screenshots OUTPUT-FOLDER [MACHINE-FOLDER]
// Without a machine folder, it makes a crowded one with long and Chinese paths, one with several
// frameworks, an empty one, and a scan of 200 imports with its PDF.

#include "core/report/export.h"
#include "tests/support/frameworks.h"
#include "tests/support/sample_imports.h"
#include "tests/support/window_driver.h"
#include "ui/pdf_report.h"
#include "ui/report_menu.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QTest>

namespace {

using namespace envscope;
using namespace envscope::test;

QPalette darkPalette() {
    QPalette palette(QColor(55, 55, 55), QColor(32, 32, 32));
    palette.setColor(QPalette::Base, QColor(40, 40, 40));
    palette.setColor(QPalette::AlternateBase, QColor(47, 47, 47));
    palette.setColor(QPalette::PlaceholderText, QColor(160, 160, 160));
    palette.setColor(QPalette::Highlight, QColor(40, 120, 200));
    return palette;
}

void crowd(VenvMachine& machine) {
    constexpr int environments = 100;
    machine.addNvidiaCard();
    machine.setFact("label", "Crowded machine");
    machine.write(system32 + R"(\nvcuda.dll)", Pe{});
    machine.write(R"(C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v12.4\bin\nvcc.exe)", Pe{});
    Torch torch("2.9.1+cu128");
    torch.cuda = "12.8";
    torch.dlls["cudart64_12.dll"] = {};
    torch.dlls["cudnn64_9.dll"] = {.version = {9, 10, 2, 21}};
    torch.dlls["torch_cuda.dll"].imports = {
        {"cudart64_12.dll"}, {"cudnn64_9.dll"}, {"c10.dll"}, {"nvrtc64_120_0.dll", {"run"}, true}};
    const QStringList names{"深度学习实验与模型训练_", QString("a_very_long_project_name_").repeated(4)};
    for (int index = 2; index < environments; ++index) {
        const QString& name = names.at(index % 2);
        const QString prefix = profile + R"(\文档\)" + name + QString::number(index) + R"(\.venv)";
        const QString site = prefix + R"(\Lib\site-packages)";
        makeVenv(machine, prefix, base);
        if (index % 5 != 0)
            torch.installWithPip(machine, site);
        if (index == 3)
            machine.remove(site + R"(\torch\lib\cudnn64_9.dll)");
        if (index == 4)
            machine.write(site + R"(\torch\lib\old.dll)",
                          Pe{.imports = {{"c10.dll", {"?add@Tensor@at@@QEBA?AV12@AEBV12@@Z"}}}});
        if (index == 6)
            machine.write(site + R"(\torch\lib\shm.dll)",
                          machine.read(site + R"(\torch\lib\shm.dll)") + "more");
        if (index == 8)
            machine.write(site + R"(\torch\__init__.py)", QByteArray("pass\n").repeated(100));
    }
}

void addFrameworks(VenvMachine& machine) {
    machine.setCards({"8.6"});
    machine.setVariable("CUDA_PATH", toolkits + R"(\v10.1)");
    installTorchvision(machine, "0.24.1+cu128", "==2.9.1");
    installTensorflow(machine, venvSite);
    writeCudnn(machine, installToolkit(machine, "11.2"), "8.1.0");
}

void takePicture(WindowDriver& driver, bool isReady, const QString& file) {
    QTest::qWait(400);
    QWidget* front = QApplication::activeModalWidget();
    if (front == nullptr)
        front = &driver.window();
    if (!isReady || !front->grab().save(file + ".png"))
        qFatal("The picture %s could not be taken.", qPrintable(file));
}

void photographManyImports(const QString& prefix) {
    Scan scan = troubledScan();
    scan.environments.resize(4, scanOfManyImports().environments.at(0));
    addDoubts(scan.environments[1]);
    EnvironmentReport& unfinished = scan.environments[3];
    unfinished.imports.resize(1);
    unfinished.depth = Depth::Quick;
    unfinished.isUnfinished = true;
    for (size_t index = 1; index < scan.environments.size(); ++index)
        scan.environments[index].environment.path = profile + QString(R"(\project%1\.venv)").arg(index);
    saveWhole(prefix + "report.pdf", ui::toPdf(scan, Paper::A4));

    const TestMachine machine;
    WindowDriver driver(machine);
    driver.window().resize(1366, 690);
    driver.session().showSaved(scan, {});
    takePicture(driver, true, prefix + "overview");
    takePicture(driver, driver.press("Show the fix"), prefix + "diagnosis");
    takePicture(driver, driver.openTab("Imports"), prefix + "list");
    takePicture(driver, driver.openTab("Compare"), prefix + "compare");
    takePicture(driver, driver.openTab("Overview") && driver.press("Details"), prefix + "doubts");
}

void photographAnswers(const QString& prefix) {
    const VenvMachine machine;
    installWheel(machine, venvSite, "hub", "2.0", {{"hub/__init__.py", ""}});
    installWheel(machine, venvSite, "app", "1.0", {{"app/__init__.py", "from hub import old\n"}}, {"hub"});
    const QString script = profile + "\\app\\run.py";
    machine.write(script, "import app\n");
    WindowDriver driver(machine);
    driver.window().resize(1366, 690);
    driver.waitForScan();
    driver.drop(machine.localPath(script));
    takePicture(driver, driver.waitFor("would not start"), prefix + "check");
    driver.openTab("Paste an error");
    driver.visible<QPlainTextEdit>().first()->setPlainText(
        "ImportError: cannot import name 'old' from 'hub'");
    takePicture(driver, driver.press("Find the cause") && driver.waitFor("The cause is in"),
                prefix + "explain");
}

void photograph(const QString& machineFolder, const QString& prefix, bool appliesFix = false) {
    WindowDriver driver([machineFolder] { return openMachineFolder(machineFolder); });
    // What is left of 1366x768 below a title bar and above a task bar.
    driver.window().resize(1366, 690);
    const auto shoot = [&](bool isReady, const char* name) { takePicture(driver, isReady, prefix + name); };
    // The environments' sizes come after the scan.
    shoot(driver.waitForScan() && (driver.session().scan()->environments.empty() || driver.waitFor("B\n")),
          "overview");
    if (!driver.session().scan()->hasError())
        return;
    shoot(driver.press("Show the fix"), "diagnosis");
    shoot(driver.press("Repair") && driver.waitFor("plan"), "fix");
    QApplication::activeModalWidget()->close();
    shoot(driver.press("Report") && QTest::qWaitFor([&] {
              const QPlainTextEdit* preview = driver.visible<QPlainTextEdit>().value(0);
              return preview != nullptr && preview->blockCount() > 1;
          }),
          "report");
    QApplication::activeModalWidget()->close();
    shoot(driver.press("Show in the graph"), "graph");
    shoot(driver.press("As a tree"), "tree");
    shoot(driver.openTab("Packages"), "packages");
    shoot(driver.openTab("All packages"), "all-packages");
    shoot(driver.openTab("Compare"), "compare");
    driver.openTab("Paste an error");
    driver.visible<QPlainTextEdit>().first()->setPlainText(
        R"(OSError: [WinError 126] Error loading "D:\lab\venv\Lib\site-packages\torch\lib\shm.dll" or one of its dependencies.)");
    shoot(driver.press("Find the cause"), "paste");
    if (appliesFix) {
        driver.openTab("Overview");
        driver.press("Show the fix");
        driver.press("Fix it");
        shoot(driver.waitFor("Nothing has been changed") && driver.press("Apply") &&
                  driver.waitFor("It is cured"),
              "fixed");
        driver.press("Close");
        shoot(driver.openTab("History"), "history");
        driver.press("Undo");
        shoot(driver.waitFor("What will be as before the fix") && driver.press("Undo it") &&
                  driver.waitFor("It is undone") && driver.press("Close") && driver.waitForScan(),
              "undone");
    }
    driver.openTab("Overview");
    driver.window().resize(900, 1300);
    shoot(true, "tall");
    driver.window().resize(683, 330);
    shoot(driver.press("Show the fix"), "narrow");

    const QTemporaryDir folder;
    const QString healthy = folder.filePath("healthy.json");
    saveWhole(healthy, reportBytes(redacted(VenvMachine(Torch()).scan(), Names::Hidden), Format::Json));
    driver.window().resize(1240, 800);
    driver.window().findChild<ui::ReportMenu*>()->compare({healthy});
    shoot(driver.waitFor("Differences"), "differences");
    QApplication::activeModalWidget()->close();
    driver.drop(healthy);
    shoot(driver.waitFor("This is a saved scan"), "saved");
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    ui::prepareApplication();
    const QDir output(arguments.value(1));
    VenvMachine crowded;
    const TestMachine empty;
    VenvMachine several(cudaTorch());
    addFrameworks(several);
    if (arguments.size() < 3)
        crowd(crowded);

    for (const QString theme : {"light", "dark"}) {
        if (theme == u"dark")
            QApplication::setPalette(darkPalette());
        if (arguments.size() < 3) {
            photographManyImports(output.filePath("imports-" + theme + u'-'));
            photographAnswers(output.filePath("answers-" + theme + u'-'));
            photograph(crowded.folder(), output.filePath("crowded-" + theme + u'-'));
            photograph(several.folder(), output.filePath("several-" + theme + u'-'), true);
            photograph(empty.folder(), output.filePath("empty-" + theme + u'-'));
        } else {
            photograph(arguments[2], output.filePath(theme + u'-'));
        }
    }
}
