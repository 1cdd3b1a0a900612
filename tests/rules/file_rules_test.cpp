#include "tests/support/faulty_files.h"
#include "tests/support/installs.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

const Pe outdatedDll{.imports = {{"torch_cpu.dll", {"removed_since"}}}};

class FileRulesTest : public QObject {
    Q_OBJECT

private slots:
    void leftoverAfterACondaUpgrade() {
        const CondaMachine machine(Torch("1.10.0", "39"));
        const QString leftover = condaLib + R"(\caffe2_detectron_ops.dll)";
        machine.write(leftover, outdatedDll);
        machine.write(condaLib + R"(\caffe2_observers.dll)", outdatedDll);
        const EnvironmentReport report = machine.judge(conda);
        QCOMPARE(outcome(report), "fails 127 caffe2_detectron_ops.dll");
        QCOMPARE(findings(report), QStringList{"error leftover-file " + leftover});
        QCOMPARE(recordOf(report.findings.at(0).fixes.at(0)).paths,
                 (QStringList{leftover, condaLib + R"(\caffe2_observers.dll)"}));

        for (const QString& path : recordOf(report.findings.at(0).fixes.at(0)).paths)
            machine.remove(path);
        QCOMPARE(findings(machine.judge(conda)), QStringList());
    }

    void theRecordOfAnEarlierVersionOwnsNothing() {
        const CondaMachine machine(Torch("1.10.0", "39"));
        installWheel(machine, conda + R"(\Lib\site-packages)", "torch", "1.8.1",
                     {{"torch/lib/old.dll", outdatedDll.bytes()}});
        QCOMPARE(findings(machine.judge(conda)),
                 QStringList{"error leftover-file " + condaLib + R"(\old.dll)"});
    }

    void anotherPackagesFileIsNoLeftover() {
        const VenvMachine machine{Torch()};
        installWheel(machine, venvSite, "plugin", "1.0", {{"torch/lib/plugin.dll", outdatedDll.bytes()}});
        QCOMPARE(findings(machine.judge(venv)),
                 QStringList{"error symbol-missing " + venvLib + R"(\plugin.dll)"});
    }

    void harmlessLeftoversAreNotes() {
        const VenvMachine machine(Torch("2.16.0"));
        machine.write(venvLib + R"(\old.dll)", outdatedDll);
        machine.write(venvSite + R"(\~orch\lib\c10.dll)", Pe{});
        machine.write(venvSite + R"(\~orch-2.1.0.dist-info\RECORD)", "torch/lib/old.dll,,\n");
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(outcome(report), "loads");
        QCOMPARE(findings(report), (QStringList{"note leftover-file " + venvLib + R"(\old.dll)",
                                                "note leftover-file " + venvSite + R"(\~orch)"}));
    }

    void aLeftoverIsNotBlamedForWhatTorchLacksToo() {
        const VenvMachine machine{Torch()};
        machine.write(venvLib + R"(\asmjit.dll)", Pe{.imports = {{"MSVCP140.dll"}}});
        machine.remove(system32 + R"(\msvcp140.dll)");
        QCOMPARE(outcome(machine.judge(venv)), "fails 126 asmjit.dll");
        QCOMPARE(findings(machine.judge(venv)), QStringList{"error msvc-runtime-missing msvcp140.dll"});
    }

    void aBrokenRecordMakesNoFileALeftover() {
        const VenvMachine machine{Torch()};
        const QString record = venvSite + R"(\torch-2.9.1+cpu.dist-info\RECORD)";
        machine.write(record, machine.read(record).left(200) + "\n\x01\x02 garbage");
        const Scan scan = machine.scan({{venv}});
        QCOMPARE(outcome(scan.environments.at(0)), "loads");
        QCOMPARE(findings(scan.environments.at(0)), QStringList());
        QCOMPARE(noticedPaths(scan.notices), QStringList{record});
    }

    void damagedDll_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("failure");
        const Pe whole = Torch().dlls["libiomp5md.dll"];
        QTest::newRow("empty") << QByteArray() << "fails 193 libiomp5md.dll";
        QTest::newRow("cut short") << whole.bytes().chopped(100) << "fails 193 libiomp5md.dll";
        QTest::newRow("another release") << Pe{}.bytes() + "longer" << "fails 127 shm.dll";
        QTest::newRow("changed in place")
            << whole.bytes().replace("omp_new", "omp_xxx") << "fails 127 shm.dll";
        QTest::newRow("garbled import")
            << Pe{.imports = {{"KERN%L32.dll"}}}.bytes() << "fails 126 libiomp5md.dll";
    }
    void damagedDll() {
        const QFETCH(QByteArray, content);
        const VenvMachine machine(Torch("2.9.1+cu128"));
        machine.write(venvLib + R"(\libiomp5md.dll)", content);
        const EnvironmentReport report = machine.judge(venv);
        QTEST(outcome(report), "failure");
        QCOMPARE(findings(report).value(0), "error damaged-file " + venvLib + R"(\libiomp5md.dll)");
        QCOMPARE(report.findings.size(), 1U);
        QCOMPARE(bestCommand(report),
                 venv +
                     R"(\Scripts\python.exe -m pip install --force-reinstall --no-deps )"
                     "--no-cache-dir torch==2.9.1+cu128 --index-url https://download.pytorch.org/whl/cu128");
    }

    void quarantinedDllIsNotBlamedOnAStrangersCopy() {
        CondaMachine machine(Torch("2.1.0"));
        machine.remove(condaLib + R"(\libiomp5md.dll)");
        QCOMPARE(outcome(machine.judge(conda)), "fails 126 shm.dll");
        machine.appendToPath(R"(C:\tools)");
        machine.write(R"(C:\tools\libiomp5md.dll)", Pe{});
        const EnvironmentReport report = machine.judge(conda);
        QCOMPARE(outcome(report), "fails 127 shm.dll");
        QCOMPARE(findings(report), QStringList{"error damaged-file libiomp5md.dll"});
        QVERIFY(
            bestCommand(report).endsWith("--channel pytorch --force-reinstall --no-deps pytorch=2.1.0=b_0"));
        QVERIFY(recordOf(report.findings.at(0).fixes.at(0)).variables.contains("CONDA_PKGS_DIRS"));
    }

    void missingExtension() {
        const VenvMachine machine{Torch()};
        machine.remove(venvSite + R"(\torch\_C.cp311-win_amd64.pyd)");
        machine.write(venvSite + R"(\torch\_C.cp39-win_amd64.pyd)", Pe{});
        QCOMPARE(outcome(machine.judge(venv)), "fails");
        QCOMPARE(findings(machine.judge(venv)), QStringList{"error damaged-file _C.cp311-win_amd64.pyd"});
    }

    void missingLoaderStub() {
        const VenvMachine machine{Torch()};
        machine.remove(venvSite + R"(\torch\__init__.py)");
        QCOMPARE(outcome(machine.judge(venv)), "unknown");
        QCOMPARE(findings(machine.judge(venv)),
                 QStringList{"error damaged-file " + venvSite + R"(\torch\__init__.py)"});
    }

    void aStrayOfTheWrongReleaseIsBlamedEvenInTorchsFolder() {
        Torch torch;
        torch.needs("torch_cpu.dll", {"wanted.dll"});
        const VenvMachine machine(torch);
        machine.write(venvLib + R"(\wanted.dll)", Pe{.exports = {"other"}});
        QCOMPARE(findings(machine.judge(venv)),
                 QStringList{"error symbol-missing " + venvLib + R"(\wanted.dll)"});
        QCOMPARE(fixKinds(machine.judge(venv)), QStringList{"set-aside"});
    }

    void damagedCodeIsAnErrorThoughNothingLoadsIt() {
        Torch torch("2.16.0");
        torch.dlls["unused.dll"] = {};
        const VenvMachine machine(torch);
        machine.write(venvLib + R"(\unused.dll)", "");
        const Scan scan = machine.scan({{venv}});
        QCOMPARE(outcome(scan.environments.at(0)), "loads");
        QCOMPARE(findings(scan.environments.at(0)),
                 QStringList{"error damaged-file " + venvLib + R"(\unused.dll)"});
        QCOMPARE(noticedPaths(scan.notices), QStringList{venvLib + R"(\unused.dll)"});
        QVERIFY(scan.hasError());
    }

    void whatCannotBeReadIsUnknownNotBroken_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("path");
        QTest::newRow("a DLL") << "c10.dll" << venvLib + R"(\c10.dll)";
        QTest::newRow("torch's folder of DLLs") << "lib" << venvLib;
        QTest::newRow("pyvenv.cfg") << "pyvenv.cfg" << venv + R"(\pyvenv.cfg)";
    }
    void whatCannotBeReadIsUnknownNotBroken() {
        const QFETCH(QString, name);
        const QFETCH(QString, path);
        const VenvMachine machine{Torch()};
        FaultyFiles files;
        files.denied = {name};
        const Scan scan = runScan(*machine.open(files), {{venv}});
        QCOMPARE(outcome(scan.environments.at(0)), "unknown");
        QCOMPARE(findings(scan.environments.at(0)), QStringList());
        QVERIFY(noticedPaths(scan.notices).contains(path));
    }

    void readsEachDllOnce() {
        const VenvMachine machine{Torch()};
        machine.write(base + R"(\msvcp140.dll)", msvcp140("14.29"));
        const FaultyFiles files;
        runScan(*machine.open(files), {{venv}});
        for (const char* name : {"c10.dll", "torch_cpu.dll", "python311.dll", "RECORD"})
            QCOMPARE(files.opened().count(name), 1);
    }
};

} // namespace

ENVSCOPE_SUITE(FileRulesTest)
#include "file_rules_test.moc"
