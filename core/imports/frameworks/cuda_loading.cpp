#include "core/imports/frameworks/cuda_loading.h"

#include "core/base/ospath.h"
#include "core/inventory/cuda_toolkits.h"

namespace envscope {
namespace {

using ospath::join;

/// Those that any convolution needs. The rest serve training or recurrent networks.
QStringList partsOfCudnn(int major) {
    if (major == 8)
        return {"ops_infer", "cnn_infer"};
    return {"ops", "graph", "cnn", "heuristic", "engines_precompiled", "engines_runtime_compiled"};
}

/// From version 9, the stub falls back on the name with no version, which a development package has.
void openCudnnPart(PythonProcess& python, const QString& stub, const QString& name, ImportResult& result,
                   OnFailure onFailure) {
    const Load first = python.dlopen(result, name + u'.' + QString::number(generationIn(stub)), {}, stub);
    if (first.succeeded)
        return;
    if (generationIn(stub) >= 9) {
        if (python.dlopen(result, name, {}, stub).succeeded)
            return;
        result.loads.push_back(first);
    }
    settleLastLoad(result, onFailure, osError(first));
}

void openCudnnPartsOnLinux(PythonProcess& python, ImportResult& result, OnFailure onFailure) {
    // CTranslate2's wheel has a renamed stub of its own.
    for (const QString& stub :
         ospath::unique({python.loadedLike(u"libcudnn.so.8"), python.loadedLike(u"libcudnn.so.9"),
                         python.loadedLike(u"libcudnn-*")})) {
        const int major = generationIn(stub);
        if (python.open(stub)->textStartingWith("libcudnn_ops").isEmpty())
            continue;
        for (const QString& part : major == 8 ? partsOfCudnn(major) : QStringList{"graph", "cnn", "ops"})
            openCudnnPart(python, stub, "libcudnn_" + part + ".so", result, onFailure);
    }
}

QString patternOf(const QString& library) {
    if (library == u"nvJitLink")
        return "nvJitLink_*.dll";
    return library + (library == u"nvrtc" ? "64_*_0.dll" : "64_*.dll");
}

} // namespace

bool openCudaLibrary(PythonProcess& python, const QString& caller, const std::optional<CudaLibrary>& library,
                     ImportResult& result, OnFailure onFailure) {
    if (!library)
        return false;
    const QString& name = python.os().isLinux() ? library->so : library->dll;
    return !name.isEmpty() && python.loadFrom(result, caller, name, onFailure);
}

void openDriver(PythonProcess& python, ImportResult& result) {
    if (python.os().isLinux())
        python.loadFrom(result, {}, "libcuda.so.1", OnFailure::Ignore);
    else if (python.loadedLike(u"nvcuda.dll").isEmpty() &&
             python.disk().isFile(join(python.search().systemFolder, "nvcuda.dll")))
        python.load(result, "nvcuda.dll", search::standard, OnFailure::LoseUse);
}

void openCudnnParts(PythonProcess& python, ImportResult& result, OnFailure onFailure) {
    if (python.os().isLinux()) {
        openCudnnPartsOnLinux(python, result, onFailure);
        return;
    }
    for (const int major : {8, 9}) {
        const QString stub = python.loadedLike(QString("cudnn64_%1.dll").arg(major));
        if (python.open(stub)->textStartingWith("cudnn_ops").isEmpty())
            continue;
        for (const QString& part : partsOfCudnn(major))
            python.load(result, QString("cudnn_%1").arg(part) + QString("64_%1.dll").arg(major),
                        search::standard, onFailure);
        // Its name does not show which CUDA it was built for, but the cuBLAS that it opens does.
        const QString blas =
            python.open(python.loadedLike(u"cudnn_ops_infer64_8.dll"))->textStartingWith("cublasLt64_");
        if (major == 8 && ospath::matches(blas, u"*.dll"))
            python.load(result, blas, search::standard, onFailure);
    }
}

QString loadWithPathfinder(PythonProcess& python, const QString& library, ImportResult& result) {
    const Disk& disk = python.disk();
    const QString pattern = python.os().isLinux() ? QString("lib" + library + ".so.*") : patternOf(library);
    if (!disk.isFolder(join(python.findTopModule("cuda").folder, "pathfinder")))
        return {};
    if (QString loaded = python.loadedLike(pattern); !loaded.isEmpty())
        return loaded;
    const QStringList places =
        nvidiaWheelFolders(disk, python.environment()) +
        (python.os().isLinux()
             ? QStringList{join(python.variable("CONDA_PREFIX"), "lib")}
             : toolkitDllFolders(join(python.variable("CONDA_PREFIX"), "Library")) + python.search().path) +
        toolkitDllFolders(python.variable("CUDA_HOME")) + toolkitDllFolders(python.variable("CUDA_PATH"));
    for (const QString& folder : places) {
        if (const QStringList files = disk.files(folder, pattern); !files.isEmpty())
            return python.load(result, files.last(), search::besideAndDefault, OnFailure::Ignore)
                       ? files.last()
                       : QString();
    }
    return {};
}

} // namespace envscope
