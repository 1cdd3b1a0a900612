#include "core/base/ospath.h"
#include "core/imports/frameworks/recipes.h"
#include "core/inventory/theano_setup.h"

namespace envscope {
namespace {

using ospath::join;

/// Of the modules in a cache. They all link to the same few DLLs.
constexpr qsizetype maxCachedModules = 12;

/// Theano imports the linker that it once compiled. Theano-PyMC waits for the first function.
void loadCache(PythonProcess& python, const Build& build, const QString& cache, ImportResult& result) {
    const Disk& disk = python.disk();
    const bool loadsAtImport = !disk.isFolder(join(build.folder, R"(link\c)"));
    if (const QString linker = python.findExtension(join(cache, "lazylinker_ext"), "lazylinker_ext");
        !linker.isEmpty()) {
        python.setStage(loadsAtImport ? Stage::Import : Stage::FirstUse);
        python.importExtension(result, linker, loadsAtImport ? OnFailure::Raise : OnFailure::LoseUse);
    }
    python.setStage(Stage::FirstUse);
    for (const QString& folder : disk.folders(cache, u"tmp*").mid(0, maxCachedModules)) {
        for (const QString& module : disk.files(folder, u"*.pyd"))
            python.importExtension(result, module, OnFailure::LoseUse);
    }
    python.setStage(Stage::Import);
}

/// Theano logs any failure here, and goes on with the CPU.
void importPygpu(PythonProcess& python, ImportResult& result) {
    const QString extension = python.findExtension(python.findTopModule("pygpu").folder, "gpuarray");
    if (extension.isEmpty())
        return;
    python.importExtension(result, extension, OnFailure::LoseUse);
    python.load(result, "nvcuda.dll", Lookup::Usual, OnFailure::LoseUse);
    // libgpuarray builds these names from a version's digits, which fits no CUDA after 9.2.
    for (const char* library : {"nvrtc64_%1.dll", "cublas64_%1.dll"}) {
        QString name = QString(library).arg(92);
        for (const int digits : {70, 75, 80, 90, 91, 92}) {
            if (!python.folderOnPathWith(QString(library).arg(digits)).isEmpty())
                name = QString(library).arg(digits);
        }
        python.load(result, name, Lookup::Usual, OnFailure::LoseUse);
    }
}

void importTheano(PythonProcess& python, const Build& build, ImportResult& result) {
    SearchState* windows = python.windowsSearch();
    if (windows == nullptr) {
        giveUp(result, Message::tr("Theano compiles as it is imported, which is replayed only for Windows."));
        return;
    }
    importOptionally(python, "numpy", result);
    const TheanoSetup setup = readTheanoSetup(python.machine(), python.environment(), python.howStarted());
    if (!setup.compiler.isEmpty()) {
        windows->path.append(ospath::parent(setup.compiler));
        for (const QString& cache : setup.caches)
            loadCache(python, build, cache, result);
    }
    if (setup.wantsGpu())
        importPygpu(python, result);
}

} // namespace

extern const Recipe theanoRecipe{"theano", nullptr, importTheano};

} // namespace envscope
