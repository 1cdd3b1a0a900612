#include "tests/support/installs.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

class RecipesTest : public QObject {
    Q_OBJECT

private slots:
    void searchesTheFoldersOfItsEra_data() {
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("python");
        QTest::addColumn<QString>("recipe");
        // Prefix, Base, User base, Root bin, NvToolsExt, Cuda, and a folder on pATH.
        QTest::addColumn<QString>("reached");
        QTest::newRow("0.4") << "0.4.1" << "3.7" << "torch-0.4" << "NA";
        QTest::newRow("1.4") << "1.4.0" << "3.7" << "torch-0.4" << "PNA";
        QTest::newRow("1.4 on 3.8, which ignores PATH") << "1.4.0" << "3.8" << "torch-0.4" << "";
        QTest::newRow("1.5 on 3.7") << "1.5.1" << "3.7" << "torch-1.5" << "PNCA";
        QTest::newRow("1.5 on 3.8") << "1.5.1" << "3.8" << "torch-1.5" << "PNC";
        QTest::newRow("1.6 on 3.7") << "1.6.0" << "3.7" << "torch-1.6" << "PBNCA";
        QTest::newRow("2.3") << "2.3.1" << "3.11" << "torch-1.6" << "PBNCA";
        QTest::newRow("2.4") << "2.4.1" << "3.11" << "torch-1.6" << "PBUNCA";
        QTest::newRow("2.15") << "2.15.0" << "3.11" << "torch-1.6" << "PBURNCA";
        QTest::newRow("2.16") << "2.16.0" << "3.11" << "torch-2.16" << "PBURNC";
    }
    void searchesTheFoldersOfItsEra() {
        const QFETCH(QString, version);
        const QFETCH(QString, python);
        const std::vector<std::pair<QChar, QString>> places{
            {u'P', venv + R"(\Library\bin)"},
            {u'B', R"(C:\Py\Library\bin)"},
            {u'U', profile + R"(\AppData\Roaming\Python\Library\bin)"},
            {u'R', venv + R"(\bin)"},
            {u'N', R"(C:\Program Files\NVIDIA Corporation\NvToolsExt\bin\x64)"},
            {u'C', R"(C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v11.7\bin)"},
            {u'A', R"(C:\tools)"}};
        TestMachine machine;
        installRuntime(machine, system32, "14.44");
        installPython(machine, R"(C:\Py)", python);
        makeVenv(machine, venv, R"(C:\Py)");
        machine.appendToPath(R"(C:\tools)");
        Torch torch(version, QString(python).remove(u'.'));
        torch.cuda = "11.7";
        torch.needs("torch_cpu.dll", {"wanted.dll"});
        torch.installWithPip(machine, venvSite);

        QString reached;
        for (const auto& [letter, folder] : places) {
            machine.write(folder + R"(\wanted.dll)", Pe{});
            if (outcome(machine.judge(venv)) == u"loads")
                reached += letter;
            machine.remove(folder + R"(\wanted.dll)");
        }
        QTEST(reached, "reached");
        QTEST(machine.judge(venv).imports.at(0).recipe, "recipe");
    }

    void importsOnlyTheExtensionOfAnOlderTorch() {
        const VenvMachine machine(Torch("0.3.1"));
        QCOMPARE(outcome(machine.judge(venv)), "fails 126 _C.cp311-win_amd64.pyd");
        machine.write(venvSite + R"(\torch\_C.cp311-win_amd64.pyd)", Pe{});
        QCOMPARE(outcome(machine.judge(venv)), "loads");
    }

    void neverGuessesAtAnUnknownLoader_data() {
        QTest::addColumn<QByteArray>("stub");
        QTest::newRow("moved elsewhere")
            << QByteArray("from .version import cuda\nboot(cuda)\nfrom torch._C import *\n");
        QTest::newRow("new steps") << QByteArray("kernel32.LoadLibraryExW(chosen)\nfrom torch._C import *\n");
        QTest::newRow("commented out") << QByteArray("# LoadLibraryExW('*.dll')\nfrom torch._C import *\n");
        QTest::newRow("nothing") << QByteArray("\n");
    }
    void neverGuessesAtAnUnknownLoader() {
        const QFETCH(QByteArray, stub);
        const VenvMachine machine{Torch()};
        machine.write(venvSite + R"(\torch\__init__.py)", stub);
        machine.write(base + R"(\msvcp140.dll)", msvcp140("14.29"));
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(outcome(report), "unknown");
        QVERIFY(report.imports.at(0).reason.text().contains("__init__.py"));
        QCOMPARE(findings(report), QStringList());
    }

    void predictsPythonsMessage_data() {
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("message");
        QTest::newRow("1.5") << "1.5.1"
                             << "FileNotFoundError: Could not find module '" + venvLib +
                                    "\\shm.dll' (or one of its dependencies).";
        QTest::newRow("2.9")
            << "2.9.1"
            << "OSError: [WinError 126] The specified module could not be found. Error loading \"" + venvLib +
                   "\\shm.dll\" or one of its dependencies.";
        QTest::newRow("2.16")
            << "2.16.0"
            << "ImportError: DLL load failed while importing _C: The specified module could not be found.";
    }
    void predictsPythonsMessage() {
        const QFETCH(QString, version);
        Torch torch(version);
        torch.needs("torch_cpu.dll", {"wanted.dll"});
        QTEST(VenvMachine(torch).judge(venv).imports.at(0).message, "message");
    }

    void loadsNvidiasWheelsThroughPathfinder() {
        Torch torch("2.16.0+cu132");
        torch.cuda = "13.2";
        torch.needs("torch_cpu.dll", {"cudart64_13.dll"});
        const VenvMachine machine(torch);
        machine.write(venvSite + R"(\nvidia\cu13\bin\x86_64\cudart64_13.dll)", Pe{});
        QCOMPARE(outcome(machine.judge(venv)), "fails 126 _C.cp311-win_amd64.pyd");
        machine.write(venvSite + R"(\cuda\pathfinder\__init__.py)", "");
        QCOMPARE(outcome(machine.judge(venv)), "loads");
    }

    void knowsWhatCondasPythonAdds() {
        CondaMachine machine(Torch("2.1.0", "310"));
        machine.write(conda + R"(\Lib\site-packages\fast.pyd)", Pe{.imports = {{"mingw.dll"}}});
        machine.write(conda + R"(\Library\mingw-w64\bin\mingw.dll)", Pe{});
        QCOMPARE(outcome(machine.judge(conda, {"fast"})), "loads");

        machine.remove(conda + R"(\Library\mingw-w64)");
        machine.write(R"(C:\tools\mingw.dll)", Pe{});
        machine.appendToPath(R"(C:\tools)");
        QCOMPARE(outcome(machine.judge(conda, {"fast"})), "fails 126 fast.pyd");
        machine.setVariable("CONDA_DLL_SEARCH_MODIFICATION_ENABLE", "1");
        QCOMPARE(outcome(machine.judge(conda, {"fast"})), "loads");
    }

    void knowsCondasEarlyPatch() {
        CondaMachine machine(Torch("2.1.0", "39"));
        const QString dll = conda + R"(\python39.dll)";
        const QString mark = "CONDA_DLL_SEARCH_MODIFICATION_KEEP_GIL";
        machine.write(dll, machine.read(dll) + QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(mark)));
        machine.write(conda + R"(\Lib\site-packages\fast.pyd)", Pe{.imports = {{"blas.dll"}}});
        machine.write(conda + R"(\Library\bin\blas.dll)", Pe{});
        QCOMPARE(outcome(machine.judge(conda, {"fast"})), "fails 126 fast.pyd");
        machine.appendToPath(conda + R"(\Library\bin)");
        QCOMPARE(outcome(machine.judge(conda, {"fast"})), "loads");
    }

    void searchesBesideTheProgramThatReallyRuns() {
        const VenvMachine machine{Torch()};
        machine.write(venv + R"(\Scripts\msvcp140.dll)", msvcp140("14.29"));
        machine.write(venv + R"(\Scripts\python311.dll)", machine.read(base + R"(\python311.dll)"));
        QCOMPARE(outcome(machine.judge(venv)), "loads");
        machine.write(venv + R"(\Scripts\python.exe)",
                      machine.read(base + R"(\python.exe)") + "an earlier patch release");
        QCOMPARE(outcome(machine.judge(venv)), "fails 1114 c10.dll");
    }

    void honoursFoldersRegisteredAtStartUp() {
        Torch torch("2.16.0");
        torch.needs("torch_cpu.dll", {"wanted.dll"});
        const VenvMachine machine(torch);
        machine.write(R"(C:\my tools\wanted.dll)", Pe{});
        machine.write(venvSite + R"(\dlls.pth)", R"(import os; os.add_dll_directory("C:\\my tools"))");
        QCOMPARE(outcome(machine.judge(venv)), "loads");
    }

    void followsAPackageToItsExtensions() {
        const VenvMachine machine;
        machine.write(venvSite + R"(\pkg\__init__.py)",
                      "\"\"\"\nimport unrelated\n\"\"\"\nfrom .sub import (\n  helper as h,\n)\n");
        machine.write(venvSite + R"(\pkg\sub\__init__.py)", "from .. import _native\nhelper = 1\n");
        machine.write(venvSite + R"(\pkg\_native.cp311-win_amd64.pyd)", Pe{.imports = {{"wanted.dll"}}});
        QCOMPARE(outcome(machine.judge(venv, {"pkg"})), "fails 126 _native.cp311-win_amd64.pyd");
        machine.write(venvSite + R"(\pkg\wanted.dll)", Pe{});
        QCOMPARE(outcome(machine.judge(venv, {"pkg"})), "loads");
    }

    void admitsThatCodeDecidesWhatLoads() {
        const VenvMachine machine;
        machine.write(venvSite + R"(\pkg\__init__.py)",
                      "import importlib\nimportlib.import_module(chosen)\n");
        machine.write(venvSite + R"(\pkg\_native.pyd)", Pe{.imports = {{"wanted.dll"}}});
        QCOMPARE(outcome(machine.judge(venv, {"pkg"})), "unknown");
    }

    void reachesTorchThroughAnotherPackage() {
        const VenvMachine machine{Torch()};
        machine.write(base + R"(\msvcp140.dll)", msvcp140("14.29"));
        machine.write(venvSite + R"(\trainer.py)", "import sys, torch.nn\n");
        QCOMPARE(outcome(machine.judge(venv, {"trainer"})), "fails 1114 c10.dll");
    }

    void stopsAtTheFirstImportThatFails() {
        const EnvironmentReport report = VenvMachine(Torch()).judge(venv, {"sys", "absent", "torch"});
        QCOMPARE(outcome(report, 0), "loads");
        QCOMPARE(report.imports.at(1).message, "ModuleNotFoundError: No module named 'absent'");
        QCOMPARE(outcome(report, 2), "unknown");
    }
};

} // namespace

ENVSCOPE_SUITE(RecipesTest)
#include "recipes_test.moc"
