#include "core/base/ospath.h"
#include "core/imports/frameworks/cuda_loading.h"
#include "core/imports/frameworks/recipes.h"
#include "core/imports/process/stated_values.h"
#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/tables.h"

namespace envscope {
namespace {

using ospath::join;

const QString runtimeModule = "onnxruntime_pybind11_state";

QString provider(const Build& build, const QString& name) {
    return join(build.folder,
                "capi/" + Os::ofPath(build.folder).libraryName("onnxruntime_providers_" + name));
}

QString cudaProvider(const Build& build) {
    return provider(build, "cuda");
}

void describeOnnxruntime(const PythonProcess& python, Build& build) {
    const StatedValues stub(python.disk(), join(build.folder, "__init__.py"));
    if (const QString version = stub["__version__"]; !version.isEmpty())
        build.version = version;
    const Disk& disk = python.disk();
    if (disk.isFile(join(build.folder, R"(capi\DirectML.dll)")))
        build.setAccelerator(Accelerator::DirectMl);
    else if (disk.isFile(provider(build, "openvino")))
        build.setAccelerator(Accelerator::OpenVino);
    else if (disk.isFile(provider(build, "rocm")) || disk.isFile(provider(build, "migraphx")))
        build.setAccelerator(Accelerator::Rocm);

    // The CPU package, installed over the GPU one, leaves the provider there and takes its use away.
    const StatedValues info(python.disk(), join(build.folder, R"(capi\version_info.py)"));
    const auto blas =
        cudaLibraryNamed(python.open(cudaProvider(build))->importLike({u"cublas64_*", u"libcublas.so.*"}));
    if (!python.disk().isFile(cudaProvider(build)) || info["use_cuda"] == u"False")
        return;
    build.accelerator = Accelerator::None;
    const QVersionNumber stated = seriesOf(info["cuda_version"]);
    if (blas && blas->cuda.majorVersion() != stated.majorVersion())
        build.cuda = QString::number(blas->cuda.majorVersion());
    else
        build.cuda = stated.toString();
}

void importOnnxruntime(PythonProcess& python, const Build& build, ImportResult& result) {
    const QString folder = join(build.folder, "capi");
    // Up to 1.10, this file registered CUDA's folder.
    if (python.readCode(join(folder, "_pybind_state.py")).contains(u"CUDA_PATH"))
        python.addDllFolders(
            ospath::unique({python.disk().folder(join(python.variable("CUDA_PATH"), "bin"))}));
    const QString runtime = python.findExtension(folder, runtimeModule);
    if (runtime.isEmpty())
        python.missExtension(result, folder, runtimeModule);
    else
        python.importExtension(result, runtime);
    // Before 1.17 it only prints NumPy's refusal, and crashes at the first array.
    if (result.obstacle.kind == Obstacle::Kind::Numpy && result.obstacle.subject == runtime &&
        !build.version.isEmpty() && seriesOf(build.version) < QVersionNumber(1, 17)) {
        result.verdict = Verdict::Loads;
        result.message.clear();
    }
    // The providers use its symbols without naming it.
    if (python.os().isLinux() && result.verdict == Verdict::Loads)
        python.tryLoad(result, provider(build, "shared"), {.mode = {.isGlobal = true}});
    importOptionally(python, "numpy", result);
}

/// When the first session is made. The altered search reads PATH, and ignores the folders that Python added.
void useOnnxruntime(PythonProcess& python, Build& build, ImportResult& result) {
    const QString shared = python.disk().file(provider(build, "shared"));
    if (!shared.isEmpty())
        python.load(result, shared, Lookup::BesideFile, OnFailure::LoseUse);
    if (build.accelerator == Accelerator::OpenVino) {
        // Its documents have the program put the package `openvino` on PATH first.
        python.prependToPath({join(python.findTopModule("openvino").folder, "libs")});
        python.load(result, provider(build, "openvino"), Lookup::BesideFile, OnFailure::LoseUse);
        return;
    }
    build.kernelFile = cudaProvider(build);
    const bool isLoaded = python.load(result, build.kernelFile, Lookup::BesideFile, OnFailure::LoseUse);
    if (isLoaded)
        openDriver(python, result);

    // Recent releases open cuDNN only for the operators that need it. It is sought even if the provider lacks
    // CUDA, so that one fix brings both.
    const BinaryPtr kernels = python.open(build.kernelFile);
    const bool linksToCudnn = !kernels->importLike({u"cudnn64_*", u"libcudnn.so.*"}).isEmpty();
    const bool linksToCuda = !kernels->importLike({u"cublas64_*", u"libcublas.so.*"}).isEmpty();
    const auto release = frameworkRelease(build.module, build.version);
    if ((isLoaded || linksToCuda) && !linksToCudnn && release && release->cudnn.majorVersion() >= 9)
        python.load(result, python.os().libraryName("cudnn", QString::number(release->cudnn.majorVersion())),
                    Lookup::Usual, OnFailure::LoseFeature);
    if (isLoaded)
        openCudnnParts(python, result, linksToCudnn ? OnFailure::LoseUse : OnFailure::LoseFeature);
}

} // namespace

extern const Recipe onnxruntimeRecipe{"onnxruntime", describeOnnxruntime, importOnnxruntime, useOnnxruntime};

} // namespace envscope
