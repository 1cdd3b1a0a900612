#include "tests/support/installs.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

const QString outdated = "error msvc-runtime-outdated ";
const QString stray = R"(C:\Python311\msvcp140.dll)";

class RuntimeRulesTest : public QObject {
    Q_OBJECT

private slots:
    void healthyTorchHasNoFinding() {
        const EnvironmentReport report = VenvMachine(Torch()).judge(venv);
        QCOMPARE(outcome(report), "loads");
        QCOMPARE(findings(report), QStringList());
    }

    void oldSystemRuntime() {
        const VenvMachine machine{Torch()};
        installRuntime(machine, system32, "14.34.31931");
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(outcome(report), "fails 1114 c10.dll");
        QCOMPARE(findings(report), QStringList{outdated + system32 + R"(\msvcp140.dll)"});
        QCOMPARE(fixKinds(report), QStringList{"install-redistributable"});
    }

    void oldCopyBesideTheBasePython() {
        const VenvMachine machine{Torch()};
        machine.write(stray, msvcp140("14.29.30133"));
        machine.write(base + R"(\msvcp140_1.dll)", Pe{});
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(outcome(report), "fails 1114 c10.dll");
        QCOMPARE(findings(report), QStringList{outdated + stray});
        QCOMPARE(fixKinds(report), QStringList{"set-aside"});

        const Finding& finding = report.findings.at(0);
        QCOMPARE(recordOf(finding.fixes.at(0)).paths, (QStringList{stray, base + R"(\msvcp140_1.dll)"}));
        QCOMPARE(finding.evidence.chain, (QStringList{venvLib + R"(\c10.dll)", stray}));
        QCOMPARE(finding.evidence.tried.back().folder.role, FolderRole::Application);
        QCOMPARE(finding.evidence.copies.at(0).path, system32 + R"(\msvcp140.dll)");
        QCOMPARE(finding.evidence.copies.at(0).reason, LossReason::Later);
        QCOMPARE(machine.judge(venv).findings.at(0).fixes.at(0).id, finding.fixes.at(0).id);

        machine.remove(stray);
        QCOMPARE(findings(machine.judge(venv)), QStringList());
    }

    void oldCopyThatAPackageOfTheBaseOwnsIsNotSetAside() {
        const VenvMachine machine{Torch()};
        installWheel(machine, base + R"(\Lib\site-packages)", "msvc_runtime", "14.29.30133",
                     {{"../../msvcp140.dll", msvcp140("14.29").bytes()}});
        QCOMPARE(bestCommand(machine.judge(venv)),
                 base + R"(\python.exe -m pip install --upgrade msvc-runtime>14.29.30133)");
    }

    void oldCopyInTorchsOwnFolderIsOneFinding() {
        const VenvMachine machine{Torch()};
        machine.write(venvLib + R"(\msvcp140.dll)", msvcp140("14.29"));
        QCOMPARE(findings(machine.judge(venv)), QStringList{outdated + venvLib + R"(\msvcp140.dll)"});
    }

    void oldCopyOfAPackageImportedEarlier() {
        const VenvMachine machine{Torch()};
        installWheel(machine, venvSite, "Toolkit", "5.15",
                     {{"Toolkit/__init__.py",
                       "import os\nos.add_dll_directory(os.path.join(__path__[0], 'Qt', 'bin'))\n"},
                      {"Toolkit/Qt/bin/msvcp140.dll", msvcp140("14.26").bytes()}});
        const EnvironmentReport report = machine.judge(venv, {"Toolkit", "torch"});
        QCOMPARE(outcome(report, 1), "fails 1114 c10.dll");
        QCOMPARE(findings(report), QStringList{outdated + venvSite + R"(\Toolkit\Qt\bin\msvcp140.dll)"});
        QCOMPARE(report.findings.at(0).fixes.at(0).title.text(), "Import torch before Toolkit");
        QCOMPARE(findings(machine.judge(venv, {"torch", "Toolkit"})), QStringList());
    }

    void oldCopyOnPathMattersOnlyWithoutASystemCopy() {
        VenvMachine machine{Torch()};
        machine.setVariable("PATH", R"(C:\tools;)" + system32);
        machine.write(R"(C:\tools\msvcp140.dll)", msvcp140("14.29"));
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        machine.remove(system32 + R"(\msvcp140.dll)");
        QCOMPARE(findings(machine.judge(venv)), QStringList{outdated + R"(C:\tools\msvcp140.dll)"});
        QCOMPARE(fixKinds(machine.judge(venv)), QStringList{"install-redistributable"});
    }

    void runtimeThatLacksAFunction() {
        Torch torch("2.8.0");
        torch.needs("torch_cpu.dll", {"MSVCP140.dll", {"_Thrd_sleep_for"}});
        const VenvMachine machine(torch);
        installRuntime(machine, system32, "14.16");
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(outcome(report), "fails 127 shm.dll");
        QCOMPARE(findings(report), QStringList{outdated + system32 + R"(\msvcp140.dll)"});
    }

    void merelyOlderThanTheToolsetIsANote_data() {
        QTest::addColumn<QString>("torch");
        QTest::addColumn<QString>("runtime");
        QTest::newRow("first runtime with the new mutex") << "2.9.1" << "14.40.33810";
        QTest::newRow("torch opts out of it") << "2.16.0" << "14.34.31931";
        QTest::newRow("older toolset") << "2.8.0" << "14.26.28720";
    }
    void merelyOlderThanTheToolsetIsANote() {
        const QFETCH(QString, torch);
        const QFETCH(QString, runtime);
        const VenvMachine machine{Torch(torch)};
        machine.write(stray, msvcp140(runtime));
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(outcome(report), "loads");
        QCOMPARE(findings(report), QStringList{"note msvc-runtime-outdated " + stray});
    }

    void aFileThatLocksOnlyWhenUsedLoadsWithAWarning() {
        const VenvMachine machine;
        const Pe locking{.imports = {{"msvcp140.dll", {"_Mtx_lock"}}}, .linker = {14, 44}};
        installWheel(machine, venvSite, "ctranslate2", "4.9.4",
                     {{"ctranslate2/__init__.py", ""}, {"ctranslate2/_ext.pyd", locking.bytes()}});
        QCOMPARE(findings(machine.judge(venv)), QStringList());

        installRuntime(machine, system32, "14.34.31931");
        QCOMPARE(outcome(machine.judge(venv)), "loads");
        QCOMPARE(findings(machine.judge(venv)),
                 {"warning msvc-runtime-outdated " + system32 + "\\msvcp140.dll"});
    }

    void noRuntimeIsOneFinding() {
        const VenvMachine machine{Torch()};
        for (const char* name : {R"(\msvcp140.dll)", R"(\vcruntime140.dll)", R"(\vcruntime140_1.dll)"})
            machine.remove(system32 + name);
        installWheel(machine, venvSite, "Toolkit", "5.15",
                     {{"Toolkit/msvcp140.dll", msvcp140("14.44").bytes()}});
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(outcome(report), "fails 126 c10.dll");
        QCOMPARE(findings(report), QStringList{"error msvc-runtime-missing msvcp140.dll"});
        QCOMPARE(fixKinds(report), QStringList{"install-redistributable"});

        installRuntime(machine, base, "14.44");
        QCOMPARE(findings(machine.judge(venv)), QStringList());
    }

    void oldRuntimeThatAlsoLacksAFileIsOneFinding() {
        Torch torch("2.14.0");
        torch.dlls["shm.dll"].imports = {{"VCRUNTIME140_THREADS.dll"}};
        const VenvMachine machine(torch);
        installRuntime(machine, system32, "14.29");
        QCOMPARE(findings(machine.judge(venv)), QStringList{outdated + system32 + R"(\msvcp140.dll)"});
    }

    void debugRuntimeIsNotTheRedistributables() {
        Torch torch;
        torch.needs("c10.dll", {"MSVCP140D.dll"});
        QCOMPARE(findings(VenvMachine(torch).judge(venv)), QStringList{"error dll-missing MSVCP140D.dll"});
    }
};

} // namespace

ENVSCOPE_SUITE(RuntimeRulesTest)
#include "runtime_rules_test.moc"
