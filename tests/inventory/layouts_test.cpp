#include "core/base/ospath.h"
#include "core/inventory/cuda_toolkits.h"
#include "core/model/names.h"
#include "core/report/cuda_answers.h"
#include "tests/support/frameworks.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

EnvironmentReport reportOf(const Scan& scan, const QString& path) {
    for (const EnvironmentReport& report : scan.environments) {
        if (report.environment.path == path)
            return report;
    }
    return {};
}

class LayoutsTest : public QObject {
    Q_OBJECT

private slots:
    void theStoresPythonIsStartedByItsAlias() {
        const VenvMachine machine;
        const QString package =
            R"(C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.11_3.11.2544.0_x64__qbz5n2kfra8p0)";
        const QString family = "PythonSoftwareFoundation.Python.3.11_qbz5n2kfra8p0";
        const QString aliases = profile + R"(\AppData\Local\Microsoft\WindowsApps\)" + family;
        const QString redirected =
            profile + R"(\AppData\Local\Packages\)" + family + R"(\LocalCache\Local\tool\venv)";
        machine.remove(base);
        installPython(machine, package);
        makeVenv(machine, redirected, package);
        QCOMPARE(machine.judge(package).environment.executable, aliases + R"(\python.exe)");
        const Scan scan = machine.scan();
        QCOMPARE(reportOf(scan, redirected).environment.base, package);
    }

    void uvsLauncherTakesNoNoticeOfHome_data() {
        QTest::addColumn<QByteArray>("launcher");
        const QByteArray path = R"(C:\uv\cpython-3.11\python.exe)";
        QTest::newRow("a resource") << Pe{.rawResource = {"UV_PYTHON_PATH", path}}.bytes();
        QTest::newRow("appended") << Pe{}.bytes() + path + QByteArray(1, static_cast<char>(path.size())) +
                                         QByteArray(3, '\0') + "UVPY";
    }
    void uvsLauncherTakesNoNoticeOfHome() {
        const QFETCH(QByteArray, launcher);
        VenvMachine machine;
        machine.appendToPath(base);
        machine.write(venv + R"(\Scripts\python.exe)", launcher);
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(report.findings.at(0).rule, "environment-broken");
        QVERIFY(!fixKinds(report).contains("repoint-venv"));
        QCOMPARE(report.findings[0].fixes.at(0).detail.text(), "uv python install 3.11");

        installPython(machine, R"(C:\uv\cpython-3.11)");
        QCOMPARE(machine.judge(venv).environment.base, R"(C:\uv\cpython-3.11)");
        QCOMPARE(findings(machine.judge(venv)), QStringList());
    }

    void theFreeThreadedProgramIsAPythonOfItsOwn() {
        const TestMachine machine;
        const QString twin = R"(C:\Python313\python3.13t.exe)";
        installPython(machine, ospath::parent(twin), "3.13.5");
        machine.write(twin, Pe{.imports = {{"python313t.dll"}}});
        machine.write(R"(C:\Python313\python313t.dll)", Pe{.version = {3, 13, 5150, 1013}});
        installWheel(machine, R"(C:\Python313\Lib\site-packages)", "fast", "1.0",
                     {{"fast/__init__.py", "from . import core"},
                      {"fast/core.cp313-win_amd64.pyd",
                       Pe{.imports = {{"python313.dll"}}, .exports = {"PyInit_core"}}.bytes()}});
        const Scan scan = machine.scan();
        QCOMPARE(scan.environments.size(), 2);
        QVERIFY(reportOf(scan, twin).environment.isFreeThreaded);
        QCOMPARE(outcome(reportOf(scan, twin)).left(5), "fails");
        QVERIFY(!scan.hasError());
        QVERIFY(machine.scan({.environments = {twin}, .modules = {"fast"}}).hasError());
    }

    void aPythonWhoseDllIsInSystem32IsWhole() {
        const TestMachine machine;
        installPython(machine, base, "3.7.9");
        const QByteArray dll = machine.read(base + R"(\python37.dll)");
        machine.remove(base + R"(\python37.dll)");
        QCOMPARE(machine.judge(base).findings.at(0).rule, "environment-broken");
        machine.write(system32 + R"(\python37.dll)", dll);
        QCOMPARE(findings(machine.judge(base)), QStringList());
    }

    void privatePythonsRaiseNoError() {
        const VenvMachine machine;
        const QString office = R"(C:\Program Files\LibreOffice\program)";
        const QString core = office + R"(\python-core-3.11.9)";
        const QByteArray program = machine.read(base + R"(\python.exe)");
        const QByteArray dll = machine.read(base + R"(\python311.dll)");
        machine.write(core + R"(\bin\python.exe)", program);
        machine.write(core + R"(\lib\os.py)", "");
        machine.write(office + R"(\python311.dll)", dll);
        machine.write(office + R"(\python.exe)", Pe{});
        machine.write(office + R"(\soffice.exe)", Pe{});

        const QString blender = R"(C:\Program Files\Blender Foundation\Blender 4.2\4.2\python)";
        installPython(machine, blender + R"(\bin)");
        machine.remove(blender + R"(\bin\Lib)");
        machine.write(blender + R"(\lib\os.py)", "");
        installWheel(machine, blender + R"(\lib\site-packages)", "addon", "1.0",
                     {{"addon.py", "import bpy"}});

        const QString gimp = R"(C:\Program Files\GIMP 3)";
        machine.write(gimp + R"(\bin\python.exe)", Pe{.imports = {{"libpython3.12.dll"}}});
        machine.write(gimp + R"(\bin\libpython3.12.dll)", Pe{});
        machine.write(gimp + R"(\bin\gimp-3.0.exe)", Pe{});
        machine.write(gimp + R"(\lib\python3.12\os.py)", "");

        const QString qgis = R"(C:\OSGeo4W)";
        installPython(machine, qgis + R"(\apps\Python311)");
        machine.write(qgis + R"(\bin\python.exe)", program);
        machine.write(qgis + R"(\bin\python311.dll)", dll);
        machine.write(qgis + R"(\bin\qgis-bin.exe)", Pe{});
        installWheel(machine, qgis + R"(\apps\Python311\Lib\site-packages)", "GDAL", "3.9",
                     {{"osgeo/__init__.py", "from . import _gdal"},
                      {"osgeo/_gdal.cp311-win_amd64.pyd", Pe{.imports = {{"gdal309.dll"}}}.bytes()}});

        const QString cloud =
            profile + R"(\AppData\Local\Google\Cloud SDK\google-cloud-sdk\platform\bundledpython)";
        installPython(machine, cloud);
        installWheel(machine, cloud + R"(\Lib\site-packages)", "pyOpenSSL", "24",
                     {{"OpenSSL.py", "import vendored"}}, {"vendored"});

        const Scan scan = machine.scan({.walk = {.depth = 12}});
        QVERIFY(scan.environments.size() >= 6);
        for (const EnvironmentReport& report : scan.environments) {
            const QString& path = report.environment.path;
            QVERIFY2(findings(report).isEmpty(), qPrintable(path + findings(report).join(u' ')));
            QVERIFY2(report.environment.partOf.isEmpty() == (path == base || path == venv), qPrintable(path));
        }
    }

    void aUsersPythonInProgramFilesIsJudged() {
        const TestMachine machine;
        const QString python = R"(C:\Program Files\Python311)";
        installPython(machine, python);
        installWheel(machine, python + R"(\Lib\site-packages)", "app", "1.0", {{"app.py", "import helper"}},
                     {"helper"});
        QVERIFY(machine.scan().hasError());
    }

    void condaForgesTorchIsJudgedAgainstTheCard() {
        TestMachine machine;
        installRuntime(machine, system32, "14.44.35211.0");
        installCondaPython(machine, conda);
        cudaTorch("2.8.0", "12.9", "75 86").installFromCondaForge(machine, conda);
        machine.setCards({"8.6"});
        QCOMPARE(outcome(machine.judge(conda)), "loads");
        QCOMPARE(findings(machine.judge(conda)), QStringList());
        machine.setCards({"12.0"});
        QCOMPARE(findings(machine.judge(conda)),
                 {"error gpu-unsupported " + conda + R"(\Library\bin\torch_cuda.dll)"});
    }

    void saysWhichCudaEachEnvironmentLoads() {
        Torch torch = cudaTorch("2.8.0", "12.9");
        torch.needs("torch_cuda.dll", {"cudart64_12.dll"});
        torch.needs("torch_python.dll", {"torch_cuda.dll"});
        VenvMachine machine;
        machine.setCards({"8.6"});
        const QString bin = installToolkit(machine, "12.4");
        machine.appendToPath(bin);
        installOnnxruntime(machine);
        writeCudnn(machine, bin, "9.1.0");
        installCondaPython(machine, conda);
        torch.installFromCondaForge(machine, conda);
        installCondaPackage(machine, conda, "cuda-cudart", "12.9.79",
                            {{"Library/bin/cudart64_12.dll", Pe{}.bytes()}});

        const Scan scan = machine.scan();
        QStringList copies;
        for (const LibraryCopy& copy : scan.inventory.cudaRuntimes)
            copies.append(
                (QStringList{nameOf(copy.source), copy.version.toString()} + copy.loadedBy).join(u' '));
        QCOMPARE(copies, (QStringList{"toolkit 12.4 " + venv, "conda 12.9 " + conda}));
        QCOMPARE(scan.inventory.cudnn.at(0).loadedBy, {venv});

        QVERIFY(wording::cudaAnswersOf(reportOf(scan, venv), scan.inventory)
                    .at(0)
                    .lines.at(0)
                    .startsWith("You have it"));
        const auto answers = wording::cudaAnswersOf(reportOf(scan, conda), scan.inventory);
        QVERIFY(answers.at(0).lines.at(0).startsWith("No. This environment loads CUDA's libraries from " +
                                                     conda));
        const QString versions = answers.at(1).lines.join(u' ');
        for (const char* words :
             {"nvidia-smi shows 13.1", "nvcc shows 12.4", "torch shows 12.9", "and it is."})
            QVERIFY2(versions.contains(words), qPrintable(versions));
    }

    void cudasFoldersAreThoseOfThePythonsProcessor() {
        const QStringList arm = toolkitDllFolders(R"(C:\cuda)", Architecture::Arm64);
        QCOMPARE(arm, (QStringList{R"(C:\cuda\bin\arm64)", R"(C:\cuda\extras\CUPTI\lib\arm64)"}));
        const QStringList x64 = toolkitDllFolders(R"(C:\cuda)", Architecture::X64);
        QVERIFY(x64.contains(R"(C:\cuda\extras\CUPTI\lib\x64)") && !x64.contains(arm.first()));

        const VenvMachine machine;
        const QString wheel = venvSite + R"(\nvidia\cu13\bin)";
        machine.makeFolder(wheel + R"(\arm64)");
        machine.makeFolder(wheel + R"(\x86_64)");
        Environment environment = machine.judge(venv).environment;
        environment.architecture = Architecture::Arm64;
        QCOMPARE(nvidiaWheelFolders(machine.open()->disk(), environment),
                 (QStringList{wheel, wheel + R"(\arm64)"}));
    }
};

} // namespace

ENVSCOPE_SUITE(LayoutsTest)
#include "layouts_test.moc"
