// Public reports, each rebuilt in outline. Where a thread does not give the layout, it is inferred.

#include "tests/support/frameworks.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

const QString ortModule = "\\onnxruntime\\capi\\onnxruntime_pybind11_state.pyd";

class PublicReportsTest : public QObject {
    Q_OBJECT

private slots:
    /// OpenNMT/CTranslate2#2006
    void aReleaseRegistersAFolderThatItDoesNotShip() {
        const VenvMachine machine;
        installCtranslate2(machine);
        const QByteArray start = "import os, sys\npackage_dir = os.path.dirname(__file__)\n";
        const QByteArray call = "os.add_dll_directory(f\"{package_dir}/../_rocm_sdk_core/bin\")\n";
        const QString stub = venvSite + "\\ctranslate2\\__init__.py";
        machine.write(stub, start + "if sys.platform == 'win32':\n    " + call);
        QCOMPARE(outcome(machine.judge(venv)), "fails");
        QCOMPARE(findings(machine.judge(venv)), {"error package-defect " + stub});
        machine.write(stub, start + "try:\n    " + call + "except OSError:\n    pass\n");
        QCOMPARE(findings(machine.judge(venv)), QStringList());
    }

    /// microsoft/onnxruntime#16116
    void server2016LacksAFunctionOfKernel32() {
        VenvMachine machine;
        installWheel(machine, venvSite, "onnxruntime", "1.15.0",
                     {{"onnxruntime/__init__.py", ""},
                      {"onnxruntime/capi/onnxruntime_pybind11_state.pyd",
                       Pe{.imports = {{"KERNEL32.dll", {"SetThreadDescription"}}}}.bytes()}});
        machine.setFact("os", QJsonObject{{"build", 19045}});
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        machine.setFact("os", QJsonObject{{"build", 14393}});
        QCOMPARE(outcome(machine.judge(venv)), "fails 127 onnxruntime_pybind11_state.pyd");
        QCOMPARE(findings(machine.judge(venv)), {"error windows-outdated " + venvSite + ortModule});
    }

    /// tensorflow/tensorflow#58674
    void poetryInstallsOnlyTensorflowsEmptyShell() {
        const VenvMachine machine;
        installWheel(machine, venvSite, "tensorflow", "2.11.0", {},
                     {"tensorflow-macos ==2.11.0 ; platform_system == \"Darwin\"",
                      "tensorflow-intel ==2.11.0 ; platform_system == \"Windows\""});
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(findings(report), {"error package-missing tensorflow-intel"});
        QVERIFY(bestCommand(report).endsWith("install tensorflow-intel==2.11.0"));
    }

    /// pytorch/pytorch#17233
    void torchShipsAPartOfAnOlderDriver() {
        Torch torch = cudaTorch();
        torch.dlls["nvfatbinaryLoader.dll"] = {};
        VenvMachine machine(torch);
        machine.setCards({"8.6"});
        machine.write(system32 + "\\nvcuda.dll",
                      Pe{.imports = {{"nvfatbinaryLoader.dll", {"fatBinaryCtl_createHandle"}}}});
        machine.write(system32 + "\\nvfatbinaryLoader.dll", Pe{.exports = {"fatBinaryCtl_createHandle"}});
        QCOMPARE(outcome(machine.judge(venv)), "loads");
        QCOMPARE(findings(machine.judge(venv)),
                 {"error dll-shadowed " + venvLib + "\\nvfatbinaryLoader.dll"});
    }

    /// opencv/opencv#24743
    void aCondaPackageNeedsADllOfAnotherChannel() {
        const CondaMachine machine{Torch()};
        installCondaPackage(machine, conda, "py-opencv", "4.8.1",
                            {{"Lib/site-packages/cv2.pyd", Pe{.imports = {{"Qt6Core.dll"}}}.bytes()}});
        installCondaPackage(machine, conda, "qt6-main", "6.6",
                            {{"Library/bin/Qt6Core.dll", Pe{.imports = {{"pcre2-16.dll"}}}.bytes()}});
        QCOMPARE(findings(machine.judge(conda, {"cv2"})), {"error dll-missing pcre2-16.dll"});
        QVERIFY(bestCommand(machine.judge(conda, {"cv2"}))
                    .endsWith("--update-all --strict-channel-priority qt6-main"));

        const QString record = conda + "\\conda-meta\\qt6-main-6.6-b_0.json";
        QJsonObject entry = QJsonDocument::fromJson(machine.read(record)).object();
        entry.insert("depends", QJsonArray{"pcre2 >=10.40", "python", "__win"});
        machine.write(record, QJsonDocument(entry).toJson());
        QVERIFY(bestCommand(machine.judge(conda, {"cv2"})).endsWith("--channel pytorch pcre2 >=10.40"));
    }

    /// pytorch/vision#4894
    void onlyTorchvisionsImageModuleLacksADll() {
        VenvMachine machine(cudaTorch());
        machine.setCards({"8.6"});
        installTorchvision(machine, "0.24.1+cu128", "==2.9.1");
        machine.write(venvSite + "\\torchvision\\image.pyd",
                      Pe{.imports = {{"nvjpeg64_12.dll"}, {"c10.dll"}}});
        QCOMPARE(outcome(machine.judge(venv), 1), "loads");
        QCOMPARE(findings(machine.judge(venv)), {"warning dll-missing nvjpeg64_12.dll"});
    }

    /// PaddlePaddle/PaddleOCR#14979
    void paddleLoadsAnOlderOpenmpFirst() {
        const VenvMachine machine{Torch()};
        installWheel(machine, venvSite, "paddlepaddle", "2.6.2",
                     {{"paddle/__init__.py", "from . import libpaddle\n"},
                      {"paddle/libpaddle.pyd", Pe{.imports = {{"libiomp5md.dll"}}}.bytes()},
                      {"paddle/libiomp5md.dll", Pe{}.bytes()}});
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(findings(report), {"warning dll-shadowed " + venvSite + "\\paddle\\libiomp5md.dll"});
        QCOMPARE(report.findings[0].fixes.at(0).title.text(), "Import torch before paddle");
        QCOMPARE(outcome(machine.judge(venv, {"paddle", "torch"}), 1), "fails 127 shm.dll");
    }

    /// HugoTini/DeepBump#46
    void blenderBindsItsOwnRuntimeThroughItsManifest() {
        const VenvMachine machine;
        const QString blender = "C:\\Program Files\\Blender";
        const QString python = blender + "\\4.0\\python";
        installPython(machine, python + "\\bin");
        machine.remove(python + "\\bin\\Lib");
        machine.write(python + "\\lib\\os.py", "");
        machine.makeFolder(python + "\\DLLs");
        Torch().installWithPip(machine, python + "\\lib\\site-packages");
        machine.write(blender + "\\python311.dll", machine.read(base + "\\python311.dll"));
        machine.write(blender + "\\blender.exe", Pe{.imports = {{"python311.dll"}, {"msvcp140.dll"}}});
        machine.write(blender + "\\blender.crt\\blender.crt.manifest", "");
        installRuntime(machine, blender + "\\blender.crt", "14.29");

        const EnvironmentReport report = machine.scan().environments.at(0);
        QCOMPARE(report.environment.path, python);
        QCOMPARE(outcome(report), "loads");
        QCOMPARE(findings(report),
                 {"warning msvc-runtime-outdated " + blender + "\\blender.crt\\msvcp140.dll"});
        QCOMPARE(report.findings[0].condition.text(), "inside blender.exe");
        QCOMPARE(report.imports[0].otherStarts.at(0).winerror, 1114);
    }

    /// cupy/cupy#9127
    void condasCupyTakesCudaPathWithoutBin() {
        TestMachine machine;
        installRuntime(machine, system32, "14.44");
        installCondaPython(machine, conda);
        machine.setCards({"8.6"});
        installCondaPackage(
            machine, conda, "cupy", "13.4.1",
            {{"Lib/site-packages/cupy/__init__.py", ""},
             {"Lib/site-packages/cupy/.data/_wheel.json", "{\"cuda\": \"12.x\", \"packaging\": \"conda\"}"},
             {"Lib/site-packages/cupy/_core/core.pyd", Pe{}.bytes()}});
        const QString bin = installToolkit(machine, "12.2");
        machine.setVariable("CUDA_PATH", bin.chopped(4));
        QCOMPARE(findings(machine.judge(conda)), {"error dll-not-searched " + bin + "\\nvrtc64_120_0.dll"});
        writeCudaLibraries(machine, conda + "\\Library\\bin", "12.2");
        QCOMPARE(findings(machine.judge(conda)), QStringList());
    }

    /// NVIDIA/Stable-Diffusion-WebUI-TensorRT#186
    void tensorrtLoadsPipsCudnnAfterTorchs() {
        Torch torch = cudaTorch("2.0.1+cu118", "11.8");
        torch.dlls.insert(cudnnFiles("8.7.0"));
        VenvMachine machine(torch);
        machine.setCards({"8.6"});
        installWheel(
            machine, venvSite, "nvidia_cudnn_cu11", "8.9.4.25",
            {{"nvidia/__init__.py", ""},
             {"nvidia/cudnn/bin/cudnn_adv_infer64_8.dll",
              Pe{.imports = {{"cudnn_ops_infer64_8.dll", {"newer"}}}, .version = {8, 9, 4}}.bytes()}});
        machine.write(venvSite + "\\tensorrt_libs\\__init__.py",
                      "import ctypes, glob, os, nvidia.cudnn\n"
                      "for lib in glob.iglob(os.path.join(nvidia.cudnn.__path__[0], 'bin', '*.dll*')):\n"
                      "    try:\n        ctypes.CDLL(lib)\n    except OSError:\n        pass\n");
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        const EnvironmentReport report = machine.judge(venv, {"torch", "tensorrt_libs"});
        QCOMPARE(findings(report),
                 {"warning cudnn-mixed " + venvSite + "\\nvidia\\cudnn\\bin\\cudnn_adv_infer64_8.dll"});
        QVERIFY(bestCommand(report).endsWith("uninstall --yes nvidia-cudnn-cu11"));
    }
};

} // namespace

ENVSCOPE_SUITE(PublicReportsTest)
#include "public_reports_test.moc"
