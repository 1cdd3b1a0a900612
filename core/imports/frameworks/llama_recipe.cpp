#include "core/base/ospath.h"
#include "core/imports/frameworks/recipes.h"
#include "core/knowledge/cuda_tables.h"

namespace envscope {
namespace {

using ospath::join;

/// One of llama.cpp's libraries; empty if this build has none of that name. conda keeps them outside the
/// package.
QString libraryOf(const PythonProcess& python, const Build& build, const QString& name) {
    const Environment& environment = python.environment();
    QStringList folders{join(build.folder, "lib"), build.folder};
    if (python.index().condaPackage("llama.cpp") != nullptr)
        folders << join(environment.path, "Library/bin") << join(environment.path, "lib");
    for (const QString& folder : std::as_const(folders)) {
        if (QString file = python.disk().file(join(folder, python.os().libraryName(name))); !file.isEmpty())
            return file;
    }
    return {};
}

/// Older releases have their back ends linked into one library.
QString cudaLibraryOf(const PythonProcess& python, const Build& build) {
    return ospath::unique({libraryOf(python, build, "ggml-cuda"), libraryOf(python, build, "ggml"),
                           libraryOf(python, build, "llama")})
        .value(0);
}

void describeLlama(const PythonProcess& python, Build& build) {
    const BinaryPtr file = python.open(cudaLibraryOf(python, build));
    if (const auto blas = cudaLibraryNamed(file->importLike({u"cublas64_*", u"libcublas.so*"})))
        build.cuda = QString::number(blas->cuda.majorVersion());
    else if (!libraryOf(python, build, "ggml-hip").isEmpty() ||
             !file->importLike({u"*hipblas.dll", u"libhipblas*"}).isEmpty())
        build.setAccelerator(Accelerator::Rocm);
    else if (!libraryOf(python, build, "ggml-sycl").isEmpty())
        build.setAccelerator(Accelerator::Xpu);
    else if (!libraryOf(python, build, "ggml-vulkan").isEmpty() ||
             !file->importLike({u"vulkan-1.dll", u"libvulkan*"}).isEmpty())
        build.setAccelerator(Accelerator::Vulkan);
    else
        build.isForOtherGpus = !libraryOf(python, build, "ggml-cuda").isEmpty() || !file->isWhole();
}

void useLlama(PythonProcess& python, Build& build, ImportResult& /*result*/) {
    build.kernelFile = cudaLibraryOf(python, build);
}

} // namespace

extern const Recipe llamaRecipe{"llama_cpp", describeLlama, nullptr, useLlama};

} // namespace envscope
