#include "core/base/ospath.h"
#include "core/imports/frameworks/cuda_loading.h"
#include "core/imports/frameworks/recipes.h"
#include "core/imports/process/numpy_abi.h"
#include "core/imports/process/stated_values.h"
#include "core/inventory/packages.h"
#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/tables.h"

namespace envscope {
namespace {

using ospath::join;

const QString runtimeModule = "_pywrap_tensorflow_internal";

StatedValues buildInfo(const PythonProcess& python, const Build& build) {
    return {python.disk(), join(build.folder, R"(python\platform\build_info.py)")};
}

/// A version of CUDA or cuDNN. Recent Linux wheels state these only in a header.
QString builtWith(const PythonProcess& python, const Build& build, const QString& library) {
    if (QString stated = buildInfo(python, build)[library + "_version"]; !stated.isEmpty())
        return stated;
    const QString header = python.disk()
                               .readText(join(build.folder, "include/third_party/gpus/cuda/cuda_config.h"))
                               .value_or(QString());
    return header.section("#define TF_" + library.toUpper() + "_VERSION ", 1).section(u'"', 1, 1);
}

/// `self_check.py` tries some DLLs ahead of the runtime, to give a better message.
void selfCheck(PythonProcess& python, const Build& build, ImportResult& result) {
    const StatedValues info = buildInfo(python, build);
    const QString check = python.readCode(join(build.folder, R"(python\platform\self_check.py)"));
    QStringList names = info["msvcp_dll_names"].split(u',');
    for (const char* key : {"msvcp_dll_name", "nvcuda_dll_name", "cudart_dll_name", "cudnn_dll_name"}) {
        if (check.contains(QString("build_info.%1)").arg(key)))
            names.append(info[key]);
    }
    const bool looksOnPathAlone = check.contains(u"\"PATH\"") && !check.contains(u"WinDLL");
    for (const QString& name : ospath::unique(names)) {
        const QString message = QString("ImportError: Could not find the DLL(s) '%1'.").arg(name);
        if (looksOnPathAlone && !python.folderOnPathWith(name).isEmpty())
            continue;
        python.tryCtypesLoad(result, name);
        if (settleLastLoad(result, OnFailure::RaiseOwn, message) && looksOnPathAlone)
            failAt(result, {Obstacle::Kind::NotOnPath, name, "PATH"}, message);
    }
}

/// Google's wheels use AVX from 1.6 on. conda's builds do not.
void checkProcessor(const PythonProcess& python, const Build& build, ImportResult& result) {
    const Package* package = findInstaller(python.environment(), build.module, ospath::parent(build.folder));
    Load& load = result.loads.back();
    if (!load.succeeded || python.machine().hardware().hasAvx.value_or(true) || package == nullptr ||
        package->isConda || QVersionNumber::fromString(build.version) < QVersionNumber(1, 6))
        return;
    load.requests.front().problem = Problem::NeedsAvx;
    load.succeeded = false;
    load.winerror = 1114;
    failOnLastLoad(result, QString("ImportError: DLL load failed while importing %1: %2.")
                               .arg(runtimeModule, winerrorText(load.winerror)));
}

/// Its own library opens them, and has a DT_RUNPATH to NVIDIA's wheels.
void useOnLinux(PythonProcess& python, Build& build, ImportResult& result) {
    const QString caller = python.loadedLike(u"libtensorflow_framework.so*");
    if (const QString kernels = python.loadedLike(u"libtensorflow_cc.so*"); !kernels.isEmpty())
        build.kernelFile = kernels;
    for (const char* library : {"cudart", "cublas", "cufft", "cusolver", "cusparse"})
        openCudaLibrary(python, caller, cudaLibrary(library, build.cuda), result);
    const QString cudnn = builtWith(python, build, "cudnn").section(u'.', 0, 0);
    if (!cudnn.isEmpty() && python.loadFrom(result, caller, "libcudnn.so." + cudnn, OnFailure::LoseUse))
        openCudnnParts(python, result);
}

void describeTensorflow(const PythonProcess& python, Build& build) {
    const StatedValues info = buildInfo(python, build);
    const Package* gpuPackage = findPackage(python.environment(), "tensorflow-gpu");
    build.isAlsoForCpu = gpuPackage == nullptr;
    if (findPackage(python.environment(), "tensorflow-directml-plugin") != nullptr)
        build.setAccelerator(Accelerator::DirectMl);
    if (info["is_cuda_build"] != u"True")
        return;
    build.cuda = info["cuda_version_number"];
    if (python.os().isLinux()) {
        build.cuda = seriesOf(builtWith(python, build, "cuda")).toString();
        return;
    }
    // "64_112" is 11.2.
    if (QString digits = info["cuda_version"].section(u'_', 1); digits.size() >= 2)
        build.cuda = digits.insert(digits.size() - 1, u'.');
    if (const auto release = frameworkRelease(build.module, build.version);
        release && !build.cuda.contains(u'.'))
        build.cuda = release->cuda;
}

void importTensorflow(PythonProcess& python, const Build& build, ImportResult& result) {
    importOptionally(python, "numpy", result);
    selfCheck(python, build, result);
    const QString folder = join(build.folder, "python");
    // On Linux this comes first, and brings in the libraries that the others rely on.
    if (const QString guard = python.findExtension(join(folder, "platform"), "_pywrap_cpu_feature_guard");
        python.os().isLinux() && !guard.isEmpty())
        python.importExtension(result, guard);
    const QString runtime = python.findExtension(folder, runtimeModule);
    if (runtime.isEmpty()) {
        python.missExtension(result, folder, runtimeModule);
        return;
    }
    python.importExtension(result, runtime);
    checkProcessor(python, build, result);
    // Its runtime is too large to search for NumPy's mark.
    if (hasNumpy2(python.environment()) && !build.version.isEmpty() &&
        QVersionNumber::fromString(build.version) < firstReleaseForNumpy2(build.module))
        failAt(result, {Obstacle::Kind::Numpy, runtime}, "AttributeError: _ARRAY_API not found");
}

void useTensorflow(PythonProcess& python, Build& build, ImportResult& result) {
    build.kernelFile = python.findExtension(join(build.folder, "python"), runtimeModule);
    openDriver(python, result);
    if (python.os().isLinux()) {
        useOnLinux(python, build, result);
        return;
    }
    QStringList libraries{"cudart", "cublas", "cufft", "curand", "cusolver", "cusparse"};
    if (QVersionNumber::fromString(build.version) >= QVersionNumber(2, 4))
        libraries.insert(2, "cublasLt");
    // It passes the altered-path flag with a bare name, which means the standard order.
    for (const QString& library : std::as_const(libraries))
        openCudaLibrary(python, {}, cudaLibrary(library, build.cuda), result);
    const QString cudnn = buildInfo(python, build)["cudnn_dll_name"];
    if (!cudnn.isEmpty() && python.load(result, cudnn, Lookup::Usual, OnFailure::LoseUse))
        openCudnnParts(python, result);
}

} // namespace

extern const Recipe tensorflowRecipe{"tensorflow", describeTensorflow, importTensorflow, useTensorflow};

} // namespace envscope
