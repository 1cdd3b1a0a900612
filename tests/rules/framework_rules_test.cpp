#include "tests/support/explaining.h"
#include "tests/support/frameworks.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

const QString theanoCache = profile + "\\AppData\\Local\\Theano\\compiledir_Windows-10-Intel64-3.11.9-64";

struct CardMachine : VenvMachine {
    CardMachine() { setCards({"8.6"}); }
};

void installCupy(const TestMachine& machine, const QByteArray& environmentCode = {}) {
    installWheel(machine, venvSite, "cupy_cuda12x", "13.6.0",
                 {{"cupy/__init__.py", ""},
                  {"cupy/_environment.py", environmentCode},
                  {"cupy/.data/_wheel.json", "{\"cuda\": \"12.x\", \"packaging\": \"pip\"}"},
                  {"cupy/_core/core.cp311-win_amd64.pyd", Pe{}.bytes()}});
}

void installTheano(const TestMachine& machine) {
    installWheel(machine, venvSite, "Theano", "1.0.5",
                 {{"theano/__init__.py", ""}, {"theano/tensor.py", ""}});
    installWheel(machine, venvSite, "pymc3", "3.9.3",
                 {{"pymc3/__init__.py", "import theano.tensor as tt\n"}});
}

class FrameworkRulesTest : public QObject {
    Q_OBJECT

private slots:
    void eachFrameworkHasAProcessToItself() {
        const VenvMachine machine{Torch()};
        installTorchvision(machine, "0.24.1", "(==2.9.1)");
        installTensorflow(machine, venvSite);
        installOnnxruntime(machine, false);
        machine.write(base + "\\msvcp140.dll", msvcp140("14.29"));
        const EnvironmentReport report = machine.judge(venv);
        QStringList outcomes;
        for (size_t index = 0; index < report.imports.size(); ++index)
            outcomes.append(report.imports[index].module + u' ' + outcome(report, index));
        QCOMPARE(outcomes, (QStringList{"torch fails 1114 c10.dll", "torchvision fails 1114 c10.dll",
                                        "tensorflow loads", "onnxruntime loads"}));
        QCOMPARE(findings(report), {"error msvc-runtime-outdated " + base + "\\msvcp140.dll"});
        QCOMPARE(findings(narrowedTo(report, 1)), findings(report));
        QCOMPARE(findings(narrowedTo(report, 2)), QStringList());
    }

    void tensorflowNeedsItsOwnGeneration() {
        CardMachine machine;
        installTensorflow(machine, venvSite);
        machine.appendToPath(installToolkit(machine, "12.4"));
        writeCudnn(machine, toolkits + "\\v12.4\\bin", "9.1.0");
        EnvironmentReport report = machine.judge(venv);
        QCOMPARE(outcome(report), "loads");
        QCOMPARE(findings(report), {"error cuda-version-mismatch cudart64_110.dll"});
        QVERIFY(bestCommand(report).contains("nvidia-cuda-runtime-cu11") &&
                bestCommand(report).endsWith("nvidia-cudnn-cu11==8.*"));

        const QString right = installToolkit(machine, "11.2");
        writeCudnn(machine, right, "8.1.0");
        report = machine.judge(venv);
        QCOMPARE(findings(report), {"error dll-not-searched " + right + "\\cudart64_110.dll"});
        QCOMPARE(fixKinds(report), {"prepend-process-path"});

        machine.write(venvSite + "\\cuda.pth",
                      "import os; os.environ['PATH'] = r'" + right.toUtf8() + ";' + os.environ['PATH']");
        QCOMPARE(findings(machine.judge(venv)), QStringList());
    }

    void tensorflowRefusesAnotherCudnn() {
        CardMachine machine;
        installTensorflow(machine, venvSite);
        const QString bin = installToolkit(machine, "11.2");
        machine.appendToPath(bin);
        writeCudnn(machine, bin, "9.1.0");
        QCOMPARE(findings(machine.judge(venv)), {"error cuda-version-mismatch cudnn64_8.dll"});
        writeCudnn(machine, bin, "8.0.5");
        QCOMPARE(findings(machine.judge(venv)), {"error cudnn-mixed " + bin + "\\cudnn64_8.dll"});
        writeCudnn(machine, bin, "8.9.7");
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        machine.write(system32 + "\\cudnn_ops_infer64_8.dll", Pe{.version = {8, 2, 1}});
        QCOMPARE(findings(machine.judge(venv)),
                 {"error cudnn-mixed " + system32 + "\\cudnn_ops_infer64_8.dll"});
    }

    void tensorflowOnTheCpuIsHealthyWithoutACard() {
        VenvMachine machine;
        installTensorflow(machine, venvSite);
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        machine.remove(venvSite);
        installTensorflow(machine, venvSite, "2.15.0");
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        machine.setCards({"8.6"});
        QCOMPARE(findings(machine.judge(venv)), {"warning cpu-only-build " + venvSite + "\\tensorflow"});
        QCOMPARE(machine.judge(venv).findings[0].fixes.at(0).title.text(), "Use TensorFlow in WSL");
    }

    void tensorflowChecksForItsRuntimeFirst() {
        VenvMachine machine;
        installTensorflow(machine, venvSite, "2.22.0");
        machine.write(venvSite + "\\tensorflow\\python\\platform\\self_check.py", "os.environ.get(\"PATH\")");
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        machine.setVariable("PATH", "C:\\tools");
        QCOMPARE(findings(machine.judge(venv)), {"error path-problem PATH"});
        machine.remove(system32 + "\\msvcp140.dll");
        QCOMPARE(outcome(machine.judge(venv)), "fails");
        QCOMPARE(findings(machine.judge(venv)), {"error msvc-runtime-missing msvcp140.dll"});
    }

    void tensorflowNeedsAvx() {
        VenvMachine machine;
        installTensorflow(machine, venvSite, "2.15.0");
        machine.setFact("cpu", QJsonObject{{"avx", true}});
        QCOMPARE(outcome(machine.judge(venv)), "loads");
        machine.setFact("cpu", QJsonObject{{"avx", false}});
        QCOMPARE(outcome(machine.judge(venv)), "fails 1114 _pywrap_tensorflow_internal.pyd");
        QCOMPARE(findings(machine.judge(venv)), {"error cpu-lacks-avx " + venvSite +
                                                 "\\tensorflow\\python\\_pywrap_tensorflow_internal.pyd"});
    }

    void onnxruntimeDoesNotLookInNvidiasWheels() {
        CardMachine machine;
        installOnnxruntime(machine);
        const QStringList folders{venvSite + "\\nvidia\\cublas\\bin", venvSite + "\\nvidia\\cudnn\\bin"};
        writeCudaLibraries(machine, folders[0], "12.4");
        writeCudnn(machine, folders[1], "9.1.0");
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(findings(report), {"error dll-not-searched " + folders[0] + "\\cublasLt64_12.dll"});
        QCOMPARE(fixKinds(report), (QStringList{"prepend-process-path", "manual"}));
        QCOMPARE(recordOf(report.findings[0].fixes[0]).paths, folders);

        machine.appendToPath(folders.join(u';'));
        QCOMPARE(findings(machine.judge(venv)), QStringList());
    }

    void aCudnnThatIsOpenedLateComesWithCuda() {
        const CardMachine machine;
        installOnnxruntime(machine);
        machine.write(venvSite + R"(\onnxruntime\capi\onnxruntime_providers_cuda.dll)",
                      Pe{.imports = {{"cublasLt64_12.dll"}, {"cublas64_12.dll"}},
                         .texts = {QString(4000, u'x')},
                         .kernels = {"52 61 75 86 89 ptx90"}});
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(findings(report), {"error dll-missing cublasLt64_12.dll"});
        QVERIFY(bestCommand(report).contains("nvidia-cudnn-cu12"));

        const QStringList folders{venvSite + "\\nvidia\\cublas\\bin", venvSite + "\\nvidia\\cudnn\\bin"};
        writeCudaLibraries(machine, folders[0], "12.4");
        writeCudnn(machine, folders[1], "9.1.0");
        QCOMPARE(recordOf(machine.judge(venv).findings.at(0).fixes.at(0)).paths, folders);
    }

    void onnxruntimeIsPairedWithTheCudaThatIsThere() {
        CardMachine machine;
        installOnnxruntime(machine);
        QCOMPARE(findings(machine.judge(venv)), {"error dll-missing cublasLt64_12.dll"});
        machine.appendToPath(installToolkit(machine, "11.8"));
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(findings(report), {"error cuda-version-mismatch cublasLt64_12.dll"});
        QVERIFY(bestCommand(report).contains("install onnxruntime-gpu==1.18"));
    }

    void twoFrameworksMayEachLackTheirOwnCuda() {
        const CardMachine machine;
        installTensorflow(machine, venvSite);
        installOnnxruntime(machine);
        QCOMPARE(findings(machine.judge(venv)),
                 (QStringList{"error dll-missing cudart64_110.dll", "error dll-missing cublasLt64_12.dll"}));
    }

    void ctranslate2OpensCublasAndCudnnsParts() {
        CardMachine machine;
        installCtranslate2(machine);
        machine.setVariable("CUDA_PATH", installToolkit(machine, "12.4").chopped(4));
        writeCudnn(machine, "C:\\cudnn", "8.9.7");
        machine.appendToPath("C:\\cudnn");
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(findings(report), {"error cuda-version-mismatch cudnn_ops64_9.dll"});
        QVERIFY(bestCommand(report).contains("install ctranslate2==4.9"));

        writeCudnn(machine, "C:\\cudnn", "9.1.0");
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        writeCudnn(machine, "C:\\cudnn", "9.10.2");
        QCOMPARE(findings(machine.judge(venv)),
                 {"note cudnn-mixed " + venvSite + "\\ctranslate2\\cudnn64_9.dll"});
    }

    void cupyTakesCudaPathAndNotPath() {
        CardMachine machine;
        installCupy(machine);
        const QString bin = installToolkit(machine, "12.4");
        QCOMPARE(findings(machine.judge(venv)), {"error dll-not-searched " + bin + "\\nvrtc64_120_0.dll"});
        QCOMPARE(fixKinds(machine.judge(venv)), {"register-dll-folder"});
        machine.setVariable("CUDA_PATH", bin);
        QCOMPARE(outcome(machine.judge(venv)), "fails");
        QCOMPARE(findings(machine.judge(venv)), {"error path-problem CUDA_PATH"});
        machine.setVariable("CUDA_PATH", bin.chopped(4));
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        machine.setCards({"3.5"}, "591.74");
        QCOMPARE(findings(machine.judge(venv)), {"error gpu-unsupported " + venvSite + "\\cupy"});
    }

    void aRecentCupyAsksPathfinder() {
        CardMachine machine;
        installCupy(machine, "from cuda.pathfinder import load");
        machine.write(venvSite + "\\cuda\\pathfinder\\__init__.py", "");
        machine.appendToPath(installToolkit(machine, "11.8"));
        QVERIFY(bestCommand(machine.judge(venv)).endsWith("cupy-cuda11x"));
        writeCudaLibraries(machine, venvSite + "\\nvidia\\cuda_nvrtc\\bin", "12.4");
        QCOMPARE(findings(machine.judge(venv)), QStringList());
    }

    void torchcodecTakesAnySharedFfmpeg() {
        VenvMachine machine{Torch()};
        Files files{{"torchcodec/__init__.py", ""},
                    {"torchcodec/_core/ops.py", "os.add_dll_directory(ffmpeg_dir)"}};
        for (const int major : {6, 7})
            files.insert(QString("torchcodec/libtorchcodec_core%1.dll").arg(major),
                         Pe{.imports = {{"c10.dll"}, {QString("avcodec-%1.dll").arg(major + 54)}}}.bytes());
        installWheel(machine, venvSite, "torchcodec", "0.9.1", files);
        QCOMPARE(outcome(machine.judge(venv), 1), "fails");
        QCOMPARE(findings(machine.judge(venv)), {"error dll-missing avcodec-61.dll"});

        machine.write("C:\\ffmpeg\\avcodec-60.dll", Pe{});
        machine.appendToPath("C:\\ffmpeg");
        QCOMPARE(findings(machine.judge(venv)), {"error dll-not-searched C:\\ffmpeg\\avcodec-60.dll"});
        machine.write("C:\\ffmpeg\\ffmpeg.exe", Pe{});
        QCOMPARE(findings(machine.judge(venv)), QStringList());
    }

    void theanoNeedsACompiler() {
        VenvMachine machine;
        installTheano(machine);
        QCOMPARE(findings(machine.judge(venv, {"pymc3"})), {"warning theano-toolchain g++.exe"});
        machine.setVariable("THEANO_FLAGS", "floatX=float32,cxx=");
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        machine.setVariable("THEANO_FLAGS", "cxx=C:\\gone\\g++.exe");
        QCOMPARE(findings(machine.judge(venv)), {"error theano-toolchain THEANO_FLAGS"});

        machine.setVariable("THEANO_FLAGS", "");
        machine.write("C:\\mingw\\bin\\g++.exe", Pe{});
        machine.appendToPath("C:\\mingw\\bin");
        machine.write(profile + "\\.theanorc.txt",
                      "\xef\xbb\xbf[blas]\r\nldflags = -LC:\\open blas -lopenblas\r\n");
        QCOMPARE(findings(machine.judge(venv)), {"warning theano-toolchain " + profile + "\\.theanorc.txt"});
        machine.makeFolder("C:\\open blas");
        QCOMPARE(findings(machine.judge(venv)), QStringList());
    }

    void theanosCachedModulesNeedMingwsRuntime() {
        VenvMachine machine;
        installTheano(machine);
        machine.write("C:\\mingw\\bin\\g++.exe", Pe{});
        machine.write("C:\\mingw\\bin\\libstdc++-6.dll", Pe{});
        machine.appendToPath("C:\\mingw\\bin");
        machine.write(theanoCache + "\\lazylinker_ext\\lazylinker_ext.pyd",
                      Pe{.imports = {{"libstdc++-6.dll"}}});
        const EnvironmentReport report = machine.judge(venv, {"pymc3"});
        QCOMPARE(outcome(report), "fails 126 lazylinker_ext.pyd");
        QCOMPARE(findings(report), {"error theano-toolchain C:\\mingw\\bin\\libstdc++-6.dll"});
        QCOMPARE(fixKinds(report), (QStringList{"register-dll-folder", "set-aside"}));

        machine.remove(theanoCache + "\\lazylinker_ext");
        machine.write(theanoCache + "\\tmp3k\\m169e0a.pyd", Pe{.imports = {{"libstdc++-6.dll"}}});
        QCOMPARE(ruleThatExplains(machine,
                                  "ImportError: DLL load failed while importing m169e0a: Module not found."),
                 "theano-toolchain");

        machine.write(venvSite + "\\mingw.pth", "import os; os.add_dll_directory(r'C:\\mingw\\bin')");
        QCOMPARE(findings(machine.judge(venv, {"pymc3"})), QStringList());
    }

    void pygpuKnowsNoCudaAfter9() {
        CardMachine machine;
        installTheano(machine);
        installWheel(machine, venvSite, "pygpu", "0.7.6",
                     {{"pygpu/__init__.py", ""}, {"pygpu/gpuarray.pyd", Pe{}.bytes()}});
        machine.appendToPath(installToolkit(machine, "11.8"));
        machine.setVariable("THEANO_FLAGS", "cxx=");
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        machine.setVariable("THEANO_FLAGS", "cxx=,device=cuda0");
        QCOMPARE(findings(machine.judge(venv)), {"error cuda-version-mismatch nvrtc64_92.dll"});
    }
};

} // namespace

ENVSCOPE_SUITE(FrameworkRulesTest)
#include "framework_rules_test.moc"
