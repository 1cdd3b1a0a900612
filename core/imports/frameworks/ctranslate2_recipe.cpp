#include "core/base/ospath.h"
#include "core/imports/frameworks/cuda_loading.h"
#include "core/imports/frameworks/recipes.h"
#include "core/imports/modules/loader_stub.h"
#include "core/knowledge/cuda_tables.h"

namespace envscope {
namespace {

using ospath::join;

QString library(const PythonProcess& python, const Build& build) {
    if (python.os().isLinux())
        return python.disk().files(build.folder + ".libs", u"libctranslate2*").value(0);
    return join(build.folder, "ctranslate2.dll");
}

void describeCtranslate2(const PythonProcess& python, Build& build) {
    const BinaryPtr file = python.open(library(python, build));
    build.isAlsoForCpu = true;
    const char* blasPrefix = python.os().isLinux() ? "libcublas.so" : "cublas64_";
    if (const auto blas = cudaLibraryNamed(file->textStartingWith(blasPrefix)))
        build.cuda = QString::number(blas->cuda.majorVersion());
    else if (const auto release = frameworkRelease(build.module, build.version);
             release && !file->importLike({u"cudnn64_*", u"libcudnn*"}).isEmpty())
        build.cuda = release->cuda;
}

void importCtranslate2(PythonProcess& python, const Build& build, ImportResult& result) {
    const LoaderStub stub = readLoaderStub(python, join(build.folder, "__init__.py"));
    if (stub.obstacle.kind != Obstacle::Kind::None)
        failAt(result, stub.obstacle, stub.message);
    python.addDllFolders({build.folder});
    for (const QString& dll : python.disk().files(build.folder, u"*.dll"))
        python.ctypesLoad(result, dll, OnFailure::Raise);
    if (const QString extension = python.findExtension(build.folder, "_ext"); extension.isEmpty())
        python.missExtension(result, build.folder, "_ext");
    else if (result.verdict == Verdict::Loads)
        python.importExtension(result, extension);

    // Its converters import torch if that is installed.
    if (result.verdict == Verdict::Loads && stub.imports.contains("ctranslate2.converters"))
        importFramework(python, "torch", result);
}

void useCtranslate2(PythonProcess& python, Build& build, ImportResult& result) {
    build.kernelFile = library(python, build);
    openDriver(python, result);
    const QString toolkit = python.variable("CUDA_PATH");
    if (SearchState* search = python.windowsSearch(); search != nullptr && !toolkit.isEmpty())
        search->dllDirectory = join(toolkit, "bin");
    openCudaLibrary(python, build.kernelFile, cudaLibrary("cublas", build.cuda), result);
    // Later wheels still carry cuDNN's stub, and never call it.
    if (!python.open(build.kernelFile)->importLike({u"cudnn64_*", u"libcudnn*"}).isEmpty())
        openCudnnParts(python, result);
}

} // namespace

extern const Recipe ctranslate2Recipe{"ctranslate2", describeCtranslate2, importCtranslate2, useCtranslate2};

} // namespace envscope
