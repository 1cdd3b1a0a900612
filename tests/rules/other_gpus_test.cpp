#include "core/model/fix_record.h"
#include "tests/support/frameworks.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

const QString radeon = "AMD Radeon RX 7900 XTX";
const QString arc = "Intel(R) Arc(TM) A770 Graphics";
const QString torchFolder = venvSite + R"(\torch)";

Torch torchThatStates(const QString& version, const QString& line) {
    Torch torch(version);
    torch.stated = line;
    return torch;
}

class OtherGpusTest : public QObject {
    Q_OBJECT

private slots:
    void rocmIsJudgedByItsKernels() {
        VenvMachine machine(torchThatStates("2.9.1+rocm7.1", "hip = '7.1'"));
        machine.write(venvLib + R"(\rocblas\library\TensileLibrary_lazy_gfx1100.dat)", "");
        machine.setOnlyCard("amd", radeon);
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        machine.setOnlyCard("amd", "AMD Radeon RX 6700 XT");
        QCOMPARE(findings(machine.judge(venv)), {"error gpu-unsupported " + torchFolder});
        machine.setOnlyCard("amd", radeon, "stopped");
        QCOMPARE(findings(machine.judge(venv)), {"error gpu-unavailable " + radeon});
        machine.setOnlyCard("intel", arc);
        QCOMPARE(findings(machine.judge(venv)), {"warning gpu-other-maker " + torchFolder});
    }

    void xpuNeedsAnArc() {
        VenvMachine machine(torchThatStates("2.9.1+xpu", "xpu = '20250201'"));
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        machine.setOnlyCard("intel", arc);
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        machine.setOnlyCard("intel", "Intel(R) UHD Graphics 630");
        QCOMPARE(findings(machine.judge(venv)), {"warning gpu-unsupported " + torchFolder});
        machine.setOnlyCard("nvidia", "Card 8.9");
        machine.setCards({"8.9"});
        QCOMPARE(findings(machine.judge(venv)), {"warning gpu-other-maker " + torchFolder});
        QVERIFY(bestCommand(machine.judge(venv)).contains("whl/cu1"));
    }

    void aCpuTorchIsOfferedTheBuildForItsCard() {
        VenvMachine machine{Torch()};
        machine.setOnlyCard("intel", arc);
        QCOMPARE(findings(machine.judge(venv)), {"warning cpu-only-build " + torchFolder});
        QVERIFY(bestCommand(machine.judge(venv))
                    .endsWith("torch==2.9.1+xpu --index-url https://download.pytorch.org/whl/xpu"));
        machine.setOnlyCard("amd", radeon);
        QVERIFY(machine.judge(venv).findings.at(0).fixes.at(0).title.text().contains("ROCm"));
        machine.setOnlyCard("intel", "Intel(R) UHD Graphics 630");
        QCOMPARE(findings(machine.judge(venv)), QStringList());
    }

    void nobodyWithoutAnNvidiaCardIsToldToGetCuda_data() {
        QTest::addColumn<QString>("vendor");
        QTest::addColumn<QString>("name");
        QTest::newRow("AMD") << "amd" << radeon;
        QTest::newRow("Intel") << "intel" << arc;
        QTest::newRow("old graphics") << "intel" << "Intel(R) HD Graphics 520";
    }
    void nobodyWithoutAnNvidiaCardIsToldToGetCuda() {
        const QFETCH(QString, vendor);
        const QFETCH(QString, name);
        Torch torch = cudaTorch();
        torch.needs("torch_cuda.dll", {"cublas64_12.dll"});
        VenvMachine machine(torch);
        installOnnxruntime(machine);
        installTensorflow(machine, venvSite);
        machine.setOnlyCard(vendor, name);
        const EnvironmentReport report = machine.judge(venv);
        QVERIFY(!report.findings.empty());
        for (const Finding& finding : report.findings) {
            for (const Fix& fix : finding.fixes) {
                const QString words = fix.title.text() + fix.url() + recordOf(fix).command.join(u' ');
                QVERIFY2(!words.contains(QRegularExpression("(?i)cuda|nvidia|cu1\\d")), qPrintable(words));
            }
        }
    }

    void directMlTakesAnyCardThatWorks() {
        VenvMachine machine{Torch("2.4.1+cpu")};
        installWheel(
            machine, venvSite, "torch_directml", "0.2.5",
            {{"torch_directml/__init__.py", "import torch\nfrom . import native"},
             {"torch_directml/DirectML.dll", Pe{}.bytes()},
             {"torch_directml/native.cp311-win_amd64.pyd",
              Pe{.imports = {{"c10.dll"}, {"torch_cpu.dll"}, {"DirectML.dll"}}, .exports = {"PyInit_native"}}
                  .bytes()}},
            {"torch==2.4.1"});
        machine.setOnlyCard("amd", radeon);
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        machine.setOnlyCard("amd", radeon, "no-driver");
        QCOMPARE(findings(machine.judge(venv)), {"error gpu-unavailable " + radeon});
    }

    void onnxRuntimeForDirectMlAndOpenVino() {
        VenvMachine machine;
        installOnnxruntime(machine, false);
        const QString capi = venvSite + R"(\onnxruntime\capi)";
        machine.setOnlyCard("intel", arc);
        QVERIFY(bestCommand(machine.judge(venv)).contains("onnxruntime-directml"));

        machine.write(capi + R"(\onnxruntime_providers_openvino.dll)", Pe{.imports = {{"openvino.dll"}}});
        QCOMPARE(findings(machine.judge(venv)), {"error dll-missing openvino.dll"});
        installWheel(machine, venvSite, "openvino", "2025.4",
                     {{"openvino/__init__.py", ""}, {"openvino/libs/openvino.dll", Pe{}.bytes()}});
        QCOMPARE(findings(machine.judge(venv)), QStringList());

        machine.write(capi + R"(\DirectML.dll)", Pe{});
        machine.setOnlyCard("amd", radeon, "disabled");
        QCOMPARE(findings(machine.judge(venv)), {"error gpu-unavailable " + radeon});
    }

    void aCpuBuildOfAnotherFrameworkLeavesTheCardUnused_data() {
        QTest::addColumn<QString>("module");
        QTest::addColumn<Files>("files");
        QTest::newRow("JAX") << "jax" << Files{};
        QTest::newRow("Paddle") << "paddle" << Files{{"paddle/version.py", "cuda_version = 'False'"}};
        QTest::newRow("llama.cpp") << "llama_cpp" << Files{{"llama_cpp/lib/llama.dll", Pe{}.bytes()}};
    }
    void aCpuBuildOfAnotherFrameworkLeavesTheCardUnused() {
        const QFETCH(QString, module);
        QFETCH(Files, files);
        VenvMachine machine;
        files.insert(module + "/__init__.py", "");
        installWheel(machine, venvSite, module, "1.0", files);
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        machine.setCards({"8.6"});
        QCOMPARE(findings(machine.judge(venv)), {"warning cpu-only-build " + venvSite + u'\\' + module});
    }

    void paddleOpensCudaAtItsFirstUse() {
        VenvMachine machine;
        machine.setCards({"8.6"});
        installWheel(machine, venvSite, "paddlepaddle_gpu", "2.6.2",
                     {{"paddle/__init__.py", ""},
                      {"paddle/version.py", "cuda_version = '11.8'\ncudnn_version = '8.6.0'"},
                      {"paddle/base/libpaddle.pyd", Pe{.kernels = {"75 86"}}.bytes()}});
        const QString bin = installToolkit(machine, "11.8");
        QCOMPARE(findings(machine.judge(venv)), {"error dll-missing cudnn64_8.dll"});
        writeCudnn(machine, bin, "8.6.0");
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        machine.setCards({"12.0"});
        QCOMPARE(machine.judge(venv).findings.at(0).rule, "gpu-unsupported");
    }

    void llamaCppAndTensorRtAreJudgedAgainstTheCard() {
        VenvMachine machine;
        const QString kernels = venvSite + R"(\llama_cpp\lib\ggml-cuda.dll)";
        installWheel(machine, venvSite, "llama_cpp_python", "0.3.4",
                     {{"llama_cpp/__init__.py", ""},
                      {"llama_cpp/lib/ggml-cuda.dll",
                       Pe{.imports = {{"cublas64_12.dll"}}, .kernels = {"70 86"}}.bytes()}});
        installWheel(machine, venvSite, "tensorrt_cu12", "10.8.0", {{"tensorrt/__init__.py", ""}});
        machine.setCards({"8.6"});
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        machine.setCards({"7.0"});
        QCOMPARE(findings(machine.judge(venv)), {"error gpu-unsupported " + venvSite + R"(\tensorrt)"});
        machine.setCards({"12.0"});
        QCOMPARE(findings(machine.judge(venv)), {"error gpu-unsupported " + kernels});
    }

    void anAttentionWheelSaysWhatItNeedsAndWhatDiffers_data() {
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("card");
        QTest::addColumn<QString>("difference");
        QTest::newRow("all fits") << "2.2.0+cu128torch2.9.1" << "8.6" << "";
        QTest::newRow("any later torch") << "2.2.0+cu128torch2.8.0andhigher" << "8.6" << "";
        QTest::newRow("another torch") << "2.2.0+cu128torch2.7.1" << "8.6" << "torch is 2.9.1+cu128.";
        QTest::newRow("another CUDA") << "2.2.0+cu130torch2.9.1" << "8.6" << "torch is built for CUDA 12.8.";
        QTest::newRow("another card") << "2.2.0+cu128torch2.9.1" << "7.5" << "the card is a Card 7.5";
    }
    void anAttentionWheelSaysWhatItNeedsAndWhatDiffers() {
        const QFETCH(QString, version);
        const QFETCH(QString, card);
        const QFETCH(QString, difference);
        VenvMachine machine(cudaTorch());
        machine.setCards({card});
        Pe module = linkedToTorch();
        module.imports.push_back({"torch_cuda.dll"});
        if (version.contains(u"cu130"))
            module.imports.push_back({"cudart64_13.dll"});
        module.kernels = {"80 89"};
        installWheel(machine, venvSite, "sageattention", version,
                     {{"sageattention/__init__.py", "import torch\nfrom . import _fused"},
                      {"sageattention/_fused.cp311-win_amd64.pyd", module.bytes()},
                      {"sageattention-" + version + ".dist-info/WHEEL", "Tag: cp311-cp311-win_amd64\n"}});
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(report.findings.size(), difference.isEmpty() ? 0 : 1);
        for (const Finding& finding : report.findings) {
            const QString text = finding.explanation.text();
            QVERIFY2(text.contains("This wheel needs Python 3.11; torch 2.") &&
                         text.contains("What differs here: " + difference),
                     qPrintable(text));
        }
    }
};

} // namespace

ENVSCOPE_SUITE(OtherGpusTest)
#include "other_gpus_test.moc"
