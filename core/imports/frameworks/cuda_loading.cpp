#include "core/imports/frameworks/cuda_loading.h"

#include "core/base/ospath.h"
#include "core/inventory/cuda_toolkits.h"

namespace envscope {
namespace {

using ospath::join;

/// Those that any convolution needs. The rest serve training or recurrent networks.
QStringList partsOfCudnn(int major, Os os) {
    if (major == 8)
        return {"ops_infer", "cnn_infer"};
    if (os.isLinux())
        return {"graph", "cnn", "ops"};
    return {"ops", "graph", "cnn", "heuristic", "engines_precompiled", "engines_runtime_compiled"};
}

/// From version 9, the stub falls back on the name with no version, which a development package has.
void openCudnnPart(PythonProcess& python, const QString& stub, const QString& name, ImportResult& result,
                   OnFailure onFailure) {
    const Load first =
        python.tryLoad(result, name + u'.' + QString::number(generationIn(stub)), {.caller = stub});
    if (first.succeeded)
        return;
    if (generationIn(stub) >= 9) {
        if (python.tryLoad(result, name, {.caller = stub}).succeeded)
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
        for (const QString& part : partsOfCudnn(major, python.os()))
            openCudnnPart(python, stub, "libcudnn_" + part + ".so", result, onFailure);
    }
}

void openCudnnPartsOnWindows(PythonProcess& python, ImportResult& result, OnFailure onFailure) {
    for (const int major : {8, 9}) {
        const QString stub = python.loadedLike(QString("cudnn64_%1.dll").arg(major));
        if (python.open(stub)->textStartingWith("cudnn_ops").isEmpty())
            continue;
        for (const QString& part : partsOfCudnn(major, python.os()))
            python.load(result, QString("cudnn_%1").arg(part) + QString("64_%1.dll").arg(major),
                        Lookup::Usual, onFailure);
        // Its name does not show which CUDA it was built for, but the cuBLAS that it opens does.
        const QString blas =
            python.open(python.loadedLike(u"cudnn_ops_infer64_8.dll"))->textStartingWith("cublasLt64_");
        if (major == 8 && ospath::matches(blas, u"*.dll"))
            python.load(result, blas, Lookup::Usual, onFailure);
    }
}

QString patternOf(const QString& library, Os os) {
    if (!os.isLinux() && library == u"nvJitLink")
        return "nvJitLink_*.dll";
    if (!os.isLinux() && library == u"nvrtc")
        return "nvrtc64_*_0.dll";
    return os.libraryName(library, "*");
}

QStringList pathfinderFolders(const PythonProcess& python) {
    const QString conda = python.variable("CONDA_PREFIX");
    const Architecture processor = python.environment().architecture;
    QStringList folders = nvidiaWheelFolders(python.disk(), python.environment());
    if (python.os().isLinux())
        folders << join(conda, "lib");
    else
        folders << toolkitDllFolders(join(conda, "Library"), processor) << python.pathFolders();
    return folders + toolkitDllFolders(python.variable("CUDA_HOME"), processor) +
           toolkitDllFolders(python.variable("CUDA_PATH"), processor);
}

} // namespace

QString fileNameOf(const std::optional<CudaLibrary>& library, Os os) {
    if (!library)
        return {};
    return os.isLinux() ? library->so : library->dll;
}

bool openCudaLibrary(PythonProcess& python, const QString& caller, const std::optional<CudaLibrary>& library,
                     ImportResult& result, OnFailure onFailure) {
    const QString name = fileNameOf(library, python.os());
    return !name.isEmpty() && python.loadFrom(result, caller, name, onFailure);
}

void openFromWheelOrByName(PythonProcess& python, const QString& caller, const QString& name,
                           ImportResult& result, const QString& lastResort) {
    if (name.isEmpty() || !python.loadedLike(name).isEmpty())
        return;
    QStringList folders = nvidiaWheelFolders(python.disk(), python.environment());
    python.prependToPath(folders);
    if (python.folderOnPathWith(name).isEmpty())
        folders.append(lastResort);
    for (const QString& folder : std::as_const(folders)) {
        if (const QString file = python.disk().file(join(folder, name)); !file.isEmpty()) {
            python.load(result, file, Lookup::BesideFile, OnFailure::LoseUse);
            return;
        }
    }
    python.loadFrom(result, caller, name, OnFailure::LoseUse);
}

void openDriver(PythonProcess& python, ImportResult& result) {
    const SearchState* windows = python.windowsSearch();
    if (windows == nullptr)
        python.loadFrom(result, {}, "libcuda.so.1", OnFailure::Ignore);
    else if (python.loadedLike(u"nvcuda.dll").isEmpty() &&
             python.disk().isFile(join(windows->systemFolder, "nvcuda.dll")))
        python.load(result, "nvcuda.dll", Lookup::Usual, OnFailure::LoseUse);
}

void openCudnnParts(PythonProcess& python, ImportResult& result, OnFailure onFailure) {
    if (python.os().isLinux())
        openCudnnPartsOnLinux(python, result, onFailure);
    else
        openCudnnPartsOnWindows(python, result, onFailure);
}

QString loadWithPathfinder(PythonProcess& python, const QString& library, ImportResult& result) {
    const Disk& disk = python.disk();
    const QString pattern = patternOf(library, python.os());
    if (!disk.isFolder(join(python.findTopModule("cuda").folder, "pathfinder")))
        return {};
    if (QString loaded = python.loadedLike(pattern); !loaded.isEmpty())
        return loaded;
    for (const QString& folder : pathfinderFolders(python)) {
        const QStringList files = disk.files(folder, pattern);
        if (files.isEmpty())
            continue;
        if (!python.load(result, files.last(), Lookup::Registered, OnFailure::Ignore))
            return {};
        return files.last();
    }
    return {};
}

} // namespace envscope
