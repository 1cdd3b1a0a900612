#include "tests/support/explaining.h"
#include "tests/support/frameworks.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

const QString kernelFile = venvLib + "\\torch_cuda.dll";
const QString driverFile = system32 + "\\nvcuda.dll";

void fillCard(TestMachine& machine, int usedMib, const QJsonArray& processes) {
    const QJsonObject gpu{{"name", "RTX 4060"},
                          {"compute_capability", "8.9"},
                          {"memory_mib", 8188},
                          {"memory_used_mib", usedMib},
                          {"processes", processes}};
    machine.setFact("nvidia", QJsonObject{{"driver", "591.74"}, {"gpus", QJsonArray{gpu}}});
}

class GpuRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aCpuBuildMattersOnlyWithACard() {
        VenvMachine machine{Torch()};
        installTorchvision(machine, "0.24.1", "(==2.9.1)");
        QCOMPARE(findings(machine.judge(venv)), QStringList());

        machine.setCards({"6.1"}, "581.80");
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(outcome(report), "loads");
        QCOMPARE(findings(report), {"warning cpu-only-build " + venvSite + "\\torch"});
        QVERIFY(bestCommand(report).startsWith(
            venv + "\\Scripts\\python.exe -m pip install torch==2.14.1+cu126 torchvision=="));
        QVERIFY(bestCommand(report).endsWith("+cu126 --index-url https://download.pytorch.org/whl/cu126"));
        QVERIFY(report.findings[0].fixes.at(1).commands.list.last().contains("torch==2.9.1+cu126"));
    }

    void condasCpuBuildIsRemovedBeforePipsComes() {
        CondaMachine machine(Torch("2.5.1"));
        machine.setCards({"8.9"});
        const Fix fix = machine.judge(conda).findings.at(0).fixes.at(0);
        QCOMPARE(recordOf(fix).preparation.at(0).join(u' '),
                 "conda remove --yes --force --prefix " + conda + " pytorch");
        QCOMPARE(recordOf(fix).command.first(), conda + "\\python.exe");
    }

    void aLaptopsOtherCardIsNoNvidiaCard() {
        VenvMachine machine{Torch()};
        const QString display =
            "HKLM\\SYSTEM\\CurrentControlSet\\Control\\Class\\{4d36e968-e325-11ce-bfc1-08002be10318}\\";
        machine.setRegistry(display + "0000",
                            {{"DriverDesc", "Intel(R) UHD Graphics"}, {"DriverVersion", "31.0.101.2115"}});
        QCOMPARE(findings(machine.judge(venv)), QStringList());

        machine.setRegistry(display + "0001",
                            {{"DriverDesc", "NVIDIA GeForce GTX 1050"}, {"DriverVersion", "32.0.15.6094"}});
        QVERIFY(bestCommand(machine.judge(venv)).contains("cu126"));
    }

    void judgesKernelsAgainstTheCard_data() {
        QTest::addColumn<QString>("kernels");
        QTest::addColumn<QStringList>("cards");
        QTest::addColumn<QString>("severity");
        QTest::newRow("a lower minor serves") << "75 86" << QStringList{"8.9"} << "";
        QTest::newRow("PTX serves") << "75 ptx90" << QStringList{"12.0"} << "";
        QTest::newRow("too new") << "50 86 90 100" << QStringList{"12.0"} << "error";
        QTest::newRow("too old") << "75 ptx75" << QStringList{"6.1"} << "error";
        QTest::newRow("an exact target") << "120a" << QStringList{"12.1"} << "error";
        QTest::newRow("one of two") << "75 86" << QStringList{"8.6", "6.1"} << "warning";
        QTest::newRow("an unknown card") << "75 86" << QStringList{""} << "";
    }
    void judgesKernelsAgainstTheCard() {
        const QFETCH(QString, kernels);
        const QFETCH(QStringList, cards);
        const QFETCH(QString, severity);
        VenvMachine machine(cudaTorch("2.9.1+cu128", "12.8", kernels));
        machine.setCards(cards);
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(outcome(report), "loads");
        QCOMPARE(findings(report), severity.isEmpty()
                                       ? QStringList()
                                       : QStringList{severity + " gpu-unsupported " + kernelFile});
    }

    void aHiddenCardNeedsNoKernels() {
        VenvMachine machine(cudaTorch());
        machine.setCards({"8.6", "6.1"});
        machine.setVariable("CUDA_VISIBLE_DEVICES", "0");
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        machine.setVariable("CUDA_VISIBLE_DEVICES", "-1");
        QCOMPARE(findings(machine.judge(venv)), {"error gpu-hidden CUDA_VISIBLE_DEVICES"});
        QCOMPARE(fixKinds(machine.judge(venv)), {"set-variable"});
    }

    void aGt710HasNoWheelAndMeetsTheCompilerAndTheSourceBuild() {
        VenvMachine machine(cudaTorch("1.13.1+cu117", "11.7", "37 50 60 86 ptx37"));
        machine.setCards({"3.5"}, "475.14");
        EnvironmentReport report = machine.judge(venv);
        QCOMPARE(findings(report), {"error gpu-unsupported " + kernelFile});
        QCOMPARE(report.findings[0].fixes.at(0).title.text(), "There is no ready-made torch for this card");
        QVERIFY(report.findings[0].fixes[0].detail.text().contains("CUDA 11.8 and TORCH_CUDA_ARCH_LIST=3.5"));

        const QString toolkit = installToolkit(machine, "11.4").chopped(4);
        machine.write(toolkit + "\\include\\crt\\host_config.h",
                      "#if _MSC_VER < 1910 || _MSC_VER >= 1930\r\n");
        const QString studio =
            "C:\\Program Files\\Microsoft Visual Studio\\2022\\Community\\VC\\Tools\\MSVC\\";
        machine.makeFolder(studio + "14.44.35207");
        machine.remove(venvSite);
        Torch built = cudaTorch("1.10.0a0+git36449ea", "11.4", "35");
        built.dlls["caffe2_detectron_ops_gpu.dll"] = {.imports = {{"VCOMP140.DLL"}}};
        built.installWithPip(machine, venvSite);
        machine.write(system32 + "\\vcomp140.dll", Pe{});
        report = machine.judge(venv);
        QCOMPARE(findings(report),
                 (QStringList{"warning source-build " + venvLib + "\\caffe2_detectron_ops_gpu.dll",
                              "warning compiler-mismatch " + studio + "14.44.35207"}));
        QVERIFY(report.findings[1].fixes.at(0).title.text().contains("MSVC 14.29"));
        QCOMPARE(
            ruleThatExplains(machine, "OSError: [WinError 1114] Error loading \"" + venvLib +
                                          "\\caffe2_detectron_ops_gpu.dll\" or one of its dependencies."),
            "source-build");

        machine.makeFolder(studio + "14.29.30133");
        built.dlls["caffe2_detectron_ops_gpu.dll"] = {.imports = {{"libiomp5md.dll"}}};
        built.installWithPip(machine, venvSite);
        report = machine.judge(venv);
        QCOMPARE(findings(report), {"note compiler-mismatch " + studio + "14.44.35207"});
        QVERIFY(report.findings[0].fixes.at(0).detail.text().endsWith("-vcvars_ver=14.29"));
    }

    void namesAPythonThatHasAWheelForTheCard() {
        VenvMachine machine(cudaTorch("2.4.1+cu124", "12.4", "50 90", "38"));
        machine.remove(base);
        installPython(machine, base, "3.8.10");
        machine.setCards({"12.0"});
        QVERIFY(machine.judge(venv).findings.at(0).fixes.at(0).title.text().startsWith(
            "Make an environment with Python 3.1"));
    }

    void judgesTheDriverByItsMajor_data() {
        QTest::addColumn<QString>("driver");
        QTest::addColumn<QString>("kernels");
        QTest::addColumn<bool>("isTooOld");
        QTest::newRow("a lower minor") << "528.02" << "86" << false;
        QTest::newRow("the major before") << "516.94" << "86" << true;
        QTest::newRow("PTX needs its own release") << "528.02" << "ptx80" << true;
        QTest::newRow("PTX on a new driver") << "572.61" << "ptx80" << false;
    }
    void judgesTheDriverByItsMajor() {
        const QFETCH(QString, driver);
        const QFETCH(QString, kernels);
        const QFETCH(bool, isTooOld);
        VenvMachine machine(cudaTorch("2.9.1+cu128", "12.8", kernels));
        machine.setCards({"8.6"}, driver);
        QCOMPARE(findings(machine.judge(venv)),
                 isTooOld ? QStringList{"error driver-outdated " + driverFile} : QStringList());
    }

    void offersAnOlderBuildWhereNoNewerDriverExists() {
        VenvMachine machine(cudaTorch("2.5.1+cu124", "12.4", "37 50"));
        machine.setCards({"3.7"}, "475.14");
        QVERIFY(bestCommand(machine.judge(venv)).contains("torch==2.7.1+cu118"));
        machine.setCards({"5.0"}, "475.14");
        QCOMPARE(fixKinds(machine.judge(venv)).first(), "open-page");
    }

    void heldMemoryExplainsAFailedConvolution() {
        VenvMachine machine;
        installTensorflow(machine, venvSite);
        const QString text = "UnknownError: Failed to get convolution algorithm. This is probably because "
                             "cuDNN failed to initialize";
        const QJsonObject game{{"pid", 8}, {"name", "C:\\game.exe"}};
        fillCard(machine, 7900, {game});
        const Answer answer = explainError(*machine.open(), text, {});
        QVERIFY(findings(answer.scan.environments.at(0)).join(u' ').contains("gpu-memory-held"));
        fillCard(machine, 300, {game});
        QVERIFY(ruleThatExplains(machine, text) != u"gpu-memory-held");
    }

    void saysWhatIsKnownOfWhoHoldsTheMemory() {
        VenvMachine machine(cudaTorch());
        machine.setCards({"8.9"});
        const QJsonObject desktop{{"pid", 8}, {"name", "C:\\Windows\\explorer.exe"}};
        QJsonObject notebook{{"pid", 4242}, {"name", base + "\\python.exe"}};
        fillCard(machine, 3000, {desktop, notebook});
        QCOMPARE(findings(machine.judge(venv)), QStringList());

        fillCard(machine, 7900, {desktop, notebook});
        EnvironmentReport report = machine.judge(venv);
        QCOMPARE(findings(report), {"warning gpu-memory-held RTX 4060"});
        QVERIFY(report.findings[0].explanation.text().contains("does not say how much"));
        QVERIFY(report.findings[0].explanation.text().contains(": python.exe (process 4242), explorer.exe"));

        notebook.insert("memory_mib", 7400);
        fillCard(machine, 7900, {desktop, notebook});
        QCOMPARE(findings(machine.judge(venv)), {"warning gpu-memory-held " + base + "\\python.exe"});
    }
};

} // namespace

ENVSCOPE_SUITE(GpuRulesTest)
#include "gpu_rules_test.moc"
