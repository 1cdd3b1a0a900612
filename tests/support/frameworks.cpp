#include "tests/support/frameworks.h"

#include "core/base/ospath.h"

namespace envscope::test {

using ospath::join;

Torch cudaTorch(const QString& version, const QString& cuda, const QString& kernels, const QString& python) {
    Torch torch(version, python);
    torch.cuda = cuda;
    torch.dlls["torch_cuda.dll"] = {.imports = {{"c10.dll"}}, .kernels = {kernels, kernels}};
    return torch;
}

void installWheel(const TestMachine& machine, const QString& site, const QString& name,
                  const QString& version, Files files, const QStringList& requirements) {
    QByteArray metadata = "Name: " + name.toUtf8() + "\n";
    for (const QString& requirement : requirements)
        metadata += "Requires-Dist: " + requirement.toUtf8() + "\n";
    files.insert(QString("%1-%2.dist-info/METADATA").arg(name, version),
                 metadata + "\nRequires-Dist: prose\n");
    installWheel(machine, site, name, version, files);
}

Pe linkedToTorch(const QString& symbol) {
    return {.imports = {{"c10.dll"}, {"torch_cpu.dll", {symbol}}}};
}

void installTorchvision(const TestMachine& machine, const QString& version, const QString& pin,
                        const Pe& extension) {
    installWheel(machine, venvSite, "torchvision", version,
                 {{"torchvision/__init__.py", ""},
                  {"torchvision/extension.py", "raise Error('compiled with different CUDA major versions')"},
                  {"torchvision/_meta_registrations.py", "@register_fake('torchvision::nms')"},
                  {"torchvision/_C.pyd", extension.bytes()}},
                 {"torch " + pin});
}

void installTensorflow(const TestMachine& machine, const QString& site, const QString& version,
                       const QString& python) {
    const bool isForGpu = version == u"2.10.1";
    const QByteArray info =
        isForGpu ? "('cuda_version', '64_112'), ('cudnn_dll_name', 'cudnn64_8.dll'), ('is_cuda_build', True)"
                 : "('is_cuda_build', False)";
    const Pe runtime{.imports = {{"python" + python + ".dll"}, {"MSVCP140.dll"}},
                     .kernels = isForGpu ? QStringList{"35 50 60 70 75 80 ptx80"} : QStringList()};
    installWheel(machine, site, "tensorflow", version,
                 {{"tensorflow/__init__.py", ""},
                  {"tensorflow/python/platform/build_info.py",
                   "build_info = OrderedDict([" + info + ", ('msvcp_dll_names', 'msvcp140.dll')])"},
                  {"tensorflow/python/platform/self_check.py", "ctypes.WinDLL(dll_name)"},
                  {"tensorflow/python/_pywrap_tensorflow_internal.pyd", runtime.bytes()}});
}

void installOnnxruntime(const TestMachine& machine, bool isForGpu) {
    Files files{
        {"onnxruntime/__init__.py", "__version__ = '1.23.2'"},
        {"onnxruntime/capi/version_info.py",
         isForGpu ? "use_cuda = True\ncuda_version = '12.2.128'" : "use_cuda = False"},
        {"onnxruntime/capi/onnxruntime_pybind11_state.pyd", Pe{.texts = {isForGpu ? "gpu" : "cpu"}}.bytes()}};
    if (isForGpu)
        files.insert("onnxruntime/capi/onnxruntime_providers_cuda.dll",
                     Pe{.imports = {{"cublasLt64_12.dll"},
                                    {"cublas64_12.dll"},
                                    {"cudart64_12.dll"},
                                    {"cudnn64_9.dll"}},
                        .kernels = {"52 61 75 86 89 ptx90"}}
                         .bytes());
    installWheel(machine, venvSite, isForGpu ? "onnxruntime_gpu" : "onnxruntime", "1.23.2", files);
}

void installCtranslate2(const TestMachine& machine) {
    const Pe library{.imports = {{"libiomp5md.dll"}, {"cudnn64_9.dll"}},
                     .texts = {"cublas64_12.dll"},
                     .kernels = {"53 60 61 70 75 80 86 ptx86"}};
    installWheel(machine, venvSite, "ctranslate2", "4.5.0",
                 {{"ctranslate2/__init__.py", "from ctranslate2 import converters, models\n"},
                  {"ctranslate2/converters.py", ""},
                  {"ctranslate2/models.py", ""},
                  {"ctranslate2/_ext.cp311-win_amd64.pyd", Pe{.imports = {{"ctranslate2.dll"}}}.bytes()},
                  {"ctranslate2/ctranslate2.dll", library.bytes()},
                  {"ctranslate2/cudnn64_9.dll", cudnnStub("9.1.0").bytes()},
                  {"ctranslate2/libiomp5md.dll", Pe{.exports = {"run", "omp_new"}}.bytes()}});
}

void installNumpy(const TestMachine& machine, const QString& site, const QString& version, const Pe& core) {
    installWheel(machine, site, "numpy", version,
                 {{"numpy/__init__.py", ""}, {"numpy/core/_multiarray_umath.pyd", core.bytes()}});
}

void writeCudaLibraries(const TestMachine& machine, const QString& folder, const QString& cuda) {
    const QString names =
        cuda.startsWith(u"11")
            ? "cudart64_110 cublas64_11 cublasLt64_11 cufft64_10 cusparse64_11 nvrtc64_112_0"
            : "cudart64_12 cublas64_12 cublasLt64_12 cufft64_11 cusparse64_12 nvrtc64_120_0";
    for (const QString& name : names.split(u' ') + QStringList{"curand64_10", "cusolver64_11"})
        machine.write(join(folder, name + ".dll"), Pe{});
}

QString installToolkit(const TestMachine& machine, const QString& cuda) {
    QString bin = toolkits + "\\v" + cuda + "\\bin";
    writeCudaLibraries(machine, bin, cuda);
    machine.write(join(bin, "nvcc.exe"), Pe{});
    return bin;
}

Pe cudnnStub(const QString& version) {
    return {.version = QVersionNumber::fromString(version), .texts = {"cudnn_ops"}};
}

QMap<QString, Pe> cudnnFiles(const QString& version) {
    const QString ending = "64_" + version.section(u'.', 0, 0) + ".dll";
    const QString parts = version.startsWith(u'8')
                              ? "ops_infer cnn_infer"
                              : "ops graph cnn heuristic engines_precompiled engines_runtime_compiled";
    QMap<QString, Pe> files{{"cudnn" + ending, cudnnStub(version)}};
    for (const QString& part : parts.split(u' '))
        files.insert("cudnn_" + part + ending, {.version = QVersionNumber::fromString(version)});
    return files;
}

void writeCudnn(const TestMachine& machine, const QString& folder, const QString& version) {
    const QMap<QString, Pe> files = cudnnFiles(version);
    for (auto file = files.begin(); file != files.end(); ++file)
        machine.write(join(folder, file.key()), file.value());
}

} // namespace envscope::test
