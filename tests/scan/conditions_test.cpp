#include "core/base/input_error.h"
#include "core/report/wording.h"
#include "core/scan/pasted/explain.h"
#include "tests/support/frameworks.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

const QString condaSite = conda + "\\Lib\\site-packages";
const QByteArray oldRuntime = msvcp140("14.26").bytes();
const QByteArray usesRuntime = Pe{.imports = {{"msvcp140.dll"}}}.bytes();

class ConditionsTest : public QObject {
    Q_OBJECT

private slots:
    void warnsOfAPackageThatBringsAnOldRuntime_data() {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("culprit");
        QTest::newRow("it registers the folder")
            << Files{{"gui/__init__.py",
                      "import os\ndef find():\n    os.add_dll_directory(__path__[0] + '/Qt5/bin')\nfind()\n"},
                     {"gui/Qt5/bin/msvcp140.dll", oldRuntime}}
            << "\\gui\\Qt5\\bin\\msvcp140.dll";
        QTest::newRow("it loads the file")
            << Files{{"gui/__init__.py", "from . import _init\n"},
                     {"gui/_init.py",
                      "import ctypes, os\nif os.name == 'nt':\n"
                      "    ctypes.WinDLL(os.path.dirname(__file__) + '/.libs/msvcp140.dll')\n"},
                     {"gui/.libs/msvcp140.dll", oldRuntime}}
            << "\\gui\\.libs\\msvcp140.dll";
        QTest::newRow("it lies beside a module") << Files{{"gui/__init__.py", ""},
                                                          {"gui/sub/fast.pyd", usesRuntime},
                                                          {"gui/sub/msvcp140.dll", oldRuntime}}
                                                 << "\\gui\\sub\\msvcp140.dll";
        QTest::newRow("a renamed copy")
            << Files{{"gui/__init__.py", "import os\nos.add_dll_directory(__path__[0] + '.libs')"},
                     {"gui.libs/msvcp140-0f2ea955.dll", oldRuntime}}
            << "";
        QTest::newRow("a copy that nothing loads")
            << Files{{"gui/__init__.py", ""}, {"gui/tools/msvcp140.dll", oldRuntime}} << "";
        QTest::newRow("a copy that is new enough") << Files{{"gui/__init__.py", "from . import fast\n"},
                                                            {"gui/fast.pyd", usesRuntime},
                                                            {"gui/msvcp140.dll", msvcp140("14.44.1").bytes()}}
                                                   << "";
    }
    void warnsOfAPackageThatBringsAnOldRuntime() {
        const QFETCH(Files, files);
        const QFETCH(QString, culprit);
        const VenvMachine machine{Torch()};
        installWheel(machine, venvSite, "some_gui", "1.0", files);
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(outcome(report), "loads");
        QCOMPARE(findings(report), culprit.isEmpty()
                                       ? QStringList()
                                       : QStringList{"warning msvc-runtime-outdated " + venvSite + culprit});
        QVERIFY(culprit.isEmpty() ||
                report.findings[0].title.text().startsWith("torch fails if gui is imported first"));
        QCOMPARE(findings(machine.judge(venv, {"torch", "gui"})), QStringList());
    }

    void onnxruntimeCanBorrowTorchsCuda() {
        Torch torch = cudaTorch();
        torch.dlls.insert(cudnnFiles("9.10.2"));
        for (const char* name : {"cublasLt64_12.dll", "cublas64_12.dll", "cudart64_12.dll"})
            torch.dlls[name] = {};
        VenvMachine machine(torch);
        machine.setCards({"8.6"});
        installOnnxruntime(machine);
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(findings(report), {"warning dll-not-searched " + venvLib + "\\cublasLt64_12.dll"});
        QCOMPARE(report.findings[0].condition.text(), "unless torch is imported first");
        QCOMPARE(report.findings[0].fixes.at(0).title.text(), "Import torch before onnxruntime");
        QCOMPARE(findings(machine.judge(venv, {"torch", "onnxruntime"})), QStringList());
        // The session is made after both imports.
        QCOMPARE(findings(machine.judge(venv, {"onnxruntime", "torch"})), QStringList());
    }

    void ctranslate2AndTorchEachBringAnOpenmp() {
        const VenvMachine machine;
        installCtranslate2(machine);
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        Torch().installWithPip(machine, venvSite);
        QCOMPARE(findings(machine.judge(venv)), {"warning openmp-duplicate " + venvLib + "\\libiomp5md.dll"});
    }

    void showsBothStartsOfACondaEnvironment() {
        TestMachine machine;
        installRuntime(machine, system32, "14.44");
        installCondaPython(machine, conda, "3.7.9");
        installNumpy(machine, condaSite, "1.19.2", {.imports = {{"mkl_rt.dll"}}});
        machine.write(conda + "\\Library\\bin\\mkl_rt.dll", Pe{});
        EnvironmentReport report = machine.judge(conda, {"numpy"});
        QCOMPARE(findings(report), {"warning dll-not-searched " + conda + "\\Library\\bin\\mkl_rt.dll"});
        QCOMPARE(
            wording::describe(report.imports.at(0)),
            "import numpy (1.19.2) fails with WinError 126 on _multiarray_umath.pyd; activated, it loads");
        QCOMPARE(wording::statusOf(report), wording::Status::Warning);
        const QString pasted =
            "File " + condaSite + "\\numpy\\core\\__init__.py\nImportError: DLL load failed";
        QCOMPARE(explainError(*machine.open(), pasted, {}).kind, AnswerKind::CauseFound);

        machine.setVariable("CONDA_PREFIX", conda);
        machine.appendToPath(conda + "\\Library\\bin");
        report = machine.judge(conda, {"numpy"});
        QCOMPARE(outcome(report), "loads");
        QCOMPARE(report.findings.at(0).condition.text(), "unless the environment is activated");

        machine.remove(conda + "\\Library");
        QCOMPARE(findings(machine.judge(conda, {"numpy"})), {"error dll-missing mkl_rt.dll"});
    }

    void activationSetsVariablesToo() {
        CondaMachine machine(cudaTorch());
        machine.setCards({"8.6"});
        QCOMPARE(findings(machine.judge(conda)), QStringList());
        machine.write(conda + "\\etc\\conda\\activate.d\\vars.bat",
                      "@echo off\r\nset \"CUDA_VISIBLE_DEVICES=-1\"\r\n");
        QCOMPARE(findings(machine.judge(conda)), {"warning gpu-hidden CUDA_VISIBLE_DEVICES"});
        QCOMPARE(machine.judge(conda).findings[0].condition.text(), "if the environment is activated");
    }

    void aNamedHostDecidesTheVerdict() {
        const VenvMachine machine{Torch()};
        const QString host = "C:\\Studio\\studio.exe";
        machine.write(host, Pe{.imports = {{"msvcp140.dll"}}});
        const auto judgeInHost = [&] {
            return machine.scan({.environments = {venv}, .host = host}).environments.at(0);
        };
        QCOMPARE(outcome(judgeInHost()), "loads");
        machine.write("C:\\Studio\\msvcp140.dll", oldRuntime);
        QCOMPARE(outcome(judgeInHost()), "fails 1114 c10.dll");
        QCOMPARE(findings(judgeInHost()), {"error msvc-runtime-outdated C:\\Studio\\msvcp140.dll"});
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        QVERIFY_THROWS_EXCEPTION(InputError, machine.scan({.host = "C:\\absent.exe"}));
    }

    void aPthFileCanRegisterAFolderThroughAModule() {
        const VenvMachine machine;
        machine.write(venvSite + "\\win32\\win32api.pyd", Pe{.imports = {{"pywintypes311.dll"}}});
        machine.write(venvSite + "\\pywin32_system32\\pywintypes311.dll", Pe{});
        machine.write(venvSite + "\\win32\\boot.py",
                      "import os, pywin32_system32\nos.add_dll_directory(pywin32_system32.__path__[0])\n");
        machine.write(venvSite + "\\pywin32.pth", "win32\r\n");
        QCOMPARE(outcome(machine.judge(venv, {"win32api"})), "fails 126 win32api.pyd");
        machine.write(venvSite + "\\pywin32.pth", "win32\r\nimport boot\r\n");
        QCOMPARE(outcome(machine.judge(venv, {"win32api"})), "loads");
    }

    void followsOnlyTheBranchesThatRun_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("verdict");
        const QString fails = "fails 126 _fast.pyd";
        QTest::newRow("guarded") << QByteArray(
                                        "try:\n    from . import _fast\nexcept ImportError:\n    pass\n")
                                 << "loads";
        QTest::newRow("raised again")
            << QByteArray("try:\n\n    from . import _fast\nexcept ImportError:\n    raise Error()\n")
            << fails;
        QTest::newRow("for Windows") << QByteArray("if sys.platform == 'win32':\r\n\tfrom . import _fast\r\n")
                                     << fails;
        QTest::newRow("for other systems")
            << QByteArray("if os.name == 'nt':\n    pass\nelse:\n    from . import _fast\n") << "loads";
        QTest::newRow("in a function")
            << QByteArray("def f(\n    a,\n):\n    from . import _fast\n") << "loads";
        QTest::newRow("by name") << QByteArray(
                                        "def boot():\n    importlib.import_module('pkg._fast')\nboot()\n")
                                 << fails;
    }
    void followsOnlyTheBranchesThatRun() {
        const QFETCH(QByteArray, code);
        const VenvMachine machine;
        machine.write(venvSite + "\\pkg\\__init__.py", "import importlib, os, sys\n" + code);
        machine.write(venvSite + "\\pkg\\_fast.pyd", Pe{.imports = {{"wanted.dll"}}});
        QTEST(outcome(machine.judge(venv, {"pkg"})), "verdict");
        machine.write(venvSite + "\\pkg\\wanted.dll", Pe{});
        QCOMPARE(outcome(machine.judge(venv, {"pkg"})), "loads");
    }
};

} // namespace

ENVSCOPE_SUITE(ConditionsTest)
#include "conditions_test.moc"
