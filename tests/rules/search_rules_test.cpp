#include "tests/support/installs.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

Torch needing(const QString& version, const QString& dll) {
    Torch torch(version);
    torch.needs("torch_cpu.dll", {dll});
    return torch;
}

Torch cudaTorch() {
    Torch torch("1.13.1", "310");
    torch.cuda = "11.7";
    torch.dlls["caffe2_nvrtc.dll"].imports = {{"nvcuda.dll"}, {"nvrtc64_112_0.dll"}};
    return torch;
}

class SearchRulesTest : public QObject {
    Q_OBJECT

private slots:
    void missingOpenMpMovesToTheNextRelease() {
        Torch torch("2.4.0+cu121");
        torch.dlls["fbgemm.dll"].imports = {{"libomp140.x86_64.dll"}};
        torch.dlls["torch_cpu.dll"].imports.front() = {"libomp140.x86_64.dll"};
        const VenvMachine machine(torch);
        installWheel(machine, venvSite, "torchvision", "0.19.0+cu121", {});
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(outcome(report), "fails 126 fbgemm.dll");
        QCOMPARE(findings(report), QStringList{"error dll-missing libomp140.x86_64.dll"});
        QCOMPARE(bestCommand(report),
                 venv +
                     R"(\Scripts\python.exe -m pip install --force-reinstall --no-deps )"
                     "torch==2.4.1 torchvision==0.19.1 --index-url https://download.pytorch.org/whl/cu121");
        QCOMPARE(report.findings.at(0).evidence.tried.front().folder.path, venvLib);
        QCOMPARE(report.findings.at(0).evidence.retried.back().folder.role, FolderRole::Path);

        machine.write(venvLib + R"(\libomp140.x86_64.dll)", Pe{});
        QCOMPARE(findings(machine.judge(venv)), QStringList());
    }

    void missingMklUsesTheEnvironmentsOwnManager() {
        const VenvMachine machine(needing("2.3.0", "mkl_intel_thread.1.dll"));
        QCOMPARE(bestCommand(machine.judge(venv)),
                 venv + R"(\Scripts\python.exe -m pip install mkl==2021.4.0)");
        makeVenv(machine, venv, base, "uv = 0.9.2\n");
        QCOMPARE(bestCommand(machine.judge(venv)),
                 "uv pip install --python " + venv + R"(\Scripts\python.exe mkl==2021.4.0)");
        QCOMPARE(bestCommand(CondaMachine(needing("2.3.0", "mkl_intel_thread.1.dll")).judge(conda)),
                 "conda install --yes --prefix " + conda + " mkl=2021.4");
    }

    void anotherEnvironmentsCopyIsEvidenceNotACure() {
        const VenvMachine machine(needing("2.3.0", "mkl_intel_thread.1.dll"));
        installCondaPython(machine, conda);
        machine.write(conda + R"(\Library\bin\mkl_intel_thread.1.dll)", Pe{});
        const EnvironmentReport report = machine.scan().environments.at(0);
        QCOMPARE(findings(report), QStringList{"error dll-missing mkl_intel_thread.1.dll"});
        QCOMPARE(report.findings.at(0).evidence.copies.at(0).reason, LossReason::OtherEnvironment);
    }

    void condasCudaTorch_data() {
        QTest::addColumn<bool>("hasNvrtc");
        QTest::addColumn<bool>("hasDriver");
        QTest::addColumn<QStringList>("expected");
        const QString nvrtc = "error dll-missing nvrtc64_112_0.dll";
        const QString driver = "error driver-missing nvcuda.dll";
        QTest::newRow("whole") << true << true << QStringList();
        QTest::newRow("no NVRTC") << false << true << QStringList{nvrtc};
        QTest::newRow("no driver") << true << false << QStringList{driver};
        QTest::newRow("neither") << false << false << QStringList{driver, nvrtc};
    }
    void condasCudaTorch() {
        const QFETCH(bool, hasNvrtc);
        const QFETCH(bool, hasDriver);
        const CondaMachine machine(cudaTorch());
        if (hasNvrtc)
            installCondaPackage(machine, conda, "cuda-nvrtc", "11.7.99",
                                {{"bin/nvrtc64_112_0.dll", Pe{}.bytes()}});
        if (hasDriver)
            machine.write(system32 + R"(\nvcuda.dll)", Pe{});
        const EnvironmentReport report = machine.judge(conda);
        QCOMPARE(outcome(report), hasNvrtc && hasDriver ? "loads" : "fails 126 caffe2_nvrtc.dll");
        QTEST(findings(report), "expected");
    }

    void missingCudaPartsAreOneCause() {
        Torch torch = cudaTorch();
        torch.needs("torch_cpu.dll", {"cublas64_11.dll"});
        const CondaMachine machine(torch);
        machine.write(system32 + R"(\nvcuda.dll)", Pe{});
        const EnvironmentReport report = machine.judge(conda);
        QCOMPARE(findings(report), QStringList{"error dll-missing nvrtc64_112_0.dll"});
        QCOMPARE(textsOf(report.findings.at(0).evidence.facts),
                 QStringList{"Also: cublas64_11.dll is missing."});
        QVERIFY(bestCommand(report).contains("pytorch-cuda=11.7"));
    }

    void cudaBuildThatImportsWithoutADriver() {
        Torch torch("2.9.1+cu128");
        torch.cuda = "12.8";
        torch.needs("torch_cpu.dll", {"nvcuda.dll", {"cuInit"}, true});
        VenvMachine machine(torch);
        QCOMPARE(outcome(machine.judge(venv)), "loads");
        QCOMPARE(findings(machine.judge(venv)), QStringList{"warning driver-missing nvcuda.dll"});
        QVERIFY(bestCommand(machine.judge(venv))
                    .endsWith("torch==2.9.1 --index-url https://download.pytorch.org/whl/cpu"));

        machine.setRegistry(R"(HKLM\SYSTEM\CurrentControlSet\Enum\PCI\VEN_10DE&DEV_2882)", {});
        QCOMPARE(findings(machine.judge(venv)), QStringList{"error driver-missing nvcuda.dll"});
        QCOMPARE(fixKinds(machine.judge(venv)), QStringList{"open-page"});

        machine.write(system32 + R"(\nvcuda.dll)", Pe{});
        QCOMPARE(findings(machine.judge(venv)), QStringList());
    }

    void usableCopyOutsideTheSearch_data() {
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("folder");
        QTest::newRow("PATH") << "2.16.0" << R"(C:\tools)";
        QTest::newRow("PATH in quotes") << "2.9.1" << R"(C:\quoted)";
        QTest::newRow("user base") << "2.3.0" << profile + R"(\AppData\Roaming\Python\Library\bin)";
        QTest::newRow("NVIDIA's wheel") << "2.9.1" << venvSite + R"(\nvidia\cublas\bin)";
        QTest::newRow("CUDA 13") << "2.9.1"
                                 << R"(C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v13.0\bin\x64)";
        QTest::newRow("cuDNN 9") << "2.9.1" << R"(C:\Program Files\NVIDIA\CUDNN\v9.19\bin\12.9\x64)";
    }
    void usableCopyOutsideTheSearch() {
        const QFETCH(QString, version);
        const QFETCH(QString, folder);
        VenvMachine machine(needing(version, "cudnn64_9.dll"));
        machine.appendToPath(R"(C:\tools;"C:\quoted")");
        machine.write(R"(C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v13.0\bin\nvcc.exe)", Pe{});
        machine.write(folder + R"(\cudnn64_9.dll)", Pe{});
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(findings(report), QStringList{"error dll-not-searched " + folder + R"(\cudnn64_9.dll)"});
        QCOMPARE(fixKinds(report), QStringList{"register-dll-folder"});
        QCOMPARE(recordOf(report.findings.at(0).fixes.at(0)).folder, folder);

        machine.write(folder + R"(\cudnn64_9.dll)", Pe{.exports = {"other"}});
        QCOMPARE(findings(machine.judge(venv)), QStringList{"error dll-missing cudnn64_9.dll"});
    }

    void storePythonDoesNotSearchPath() {
        const QString store =
            R"(C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.11_3.11.2544.0_x64__qbz5n2kfra8p0)";
        VenvMachine machine(needing("2.9.1", "wanted.dll"));
        machine.appendToPath(R"(C:\tools)");
        machine.write(R"(C:\tools\wanted.dll)", Pe{});
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        installPython(machine, store);
        makeVenv(
            machine, venv,
            profile +
                R"(\AppData\Local\Microsoft\WindowsApps\PythonSoftwareFoundation.Python.3.11_qbz5n2kfra8p0)");
        QCOMPARE(findings(machine.judge(venv)), QStringList{R"(error dll-not-searched C:\tools\wanted.dll)"});
    }

    void aShareOnPathHidesNoCause() {
        VenvMachine machine(needing("2.9.1", "wanted.dll"));
        machine.appendToPath(R"(\\server\tools)");
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(findings(report), QStringList{"error dll-missing wanted.dll"});
        QCOMPARE(report.findings.at(0).evidence.retried.back().result, ProbeResult::NotChecked);
    }

    void strayInSystem32WinsOnlyWhereItComesFirst_data() {
        QTest::addColumn<QString>("symbol");
        QTest::addColumn<QString>("failure");
        QTest::newRow("name") << "omp_new" << "fails 127 _C.cp37-win_amd64.pyd";
        QTest::newRow("ordinal") << "#2" << "fails 182 _C.cp37-win_amd64.pyd";
    }
    void strayInSystem32WinsOnlyWhereItComesFirst() {
        const QFETCH(QString, symbol);
        const QString stray = system32 + R"(\libiomp5md.dll)";
        Torch torch("1.3.1", "37");
        torch.dlls["torch_cpu.dll"].imports = {{"libiomp5md.dll", {symbol}}};
        const CondaMachine machine(torch);
        machine.write(stray, Pe{});
        const EnvironmentReport report = machine.judge(conda);
        QTEST(outcome(report), "failure");
        QCOMPARE(findings(report), QStringList{"error dll-shadowed " + stray});
        QCOMPARE(fixKinds(report), (QStringList{"preload-dll", "set-aside"}));
        QCOMPARE(recordOf(report.findings.at(0).fixes.at(0)).paths,
                 QStringList{condaLib + R"(\libiomp5md.dll)"});
        QCOMPARE(report.findings.at(0).evidence.missingSymbols, QStringList{symbol});

        const VenvMachine modern{Torch()};
        modern.write(stray, Pe{});
        QCOMPARE(findings(modern.judge(venv)), QStringList());
    }

    void wrongReleaseWithNoBetterCopy() {
        const VenvMachine machine(needing("2.9.1", "wanted.dll"));
        machine.write(system32 + R"(\wanted.dll)", Pe{.exports = {"other"}});
        QCOMPARE(outcome(machine.judge(venv)), "fails 127 shm.dll");
        QCOMPARE(findings(machine.judge(venv)),
                 QStringList{"error symbol-missing " + system32 + R"(\wanted.dll)"});
        machine.write(system32 + R"(\wanted.dll)", Pe{.exports = {"other", "run"}});
        QCOMPARE(findings(machine.judge(venv)), QStringList());
    }

    void onlyA32BitCopy() {
        const VenvMachine machine{Torch()};
        Pe small = msvcp140("14.44");
        small.architecture = Architecture::X86;
        machine.write(base + R"(\msvcp140.dll)", small);
        QCOMPARE(findings(machine.judge(venv)), QStringList());

        machine.remove(base + R"(\msvcp140.dll)");
        machine.write(system32 + R"(\msvcp140.dll)", small);
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(outcome(report), "fails 193 c10.dll");
        QCOMPARE(findings(report), QStringList{"error wrong-architecture " + system32 + R"(\msvcp140.dll)"});
        QVERIFY(report.findings.at(0).fixes.at(0).title.text().startsWith("Repair the Microsoft Visual C++"));
    }
};

} // namespace

ENVSCOPE_SUITE(SearchRulesTest)
#include "search_rules_test.moc"
