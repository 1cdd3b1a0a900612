#include "core/base/ospath.h"
#include "core/imports/frameworks/cuda_loading.h"
#include "core/imports/frameworks/recipes.h"
#include "core/imports/modules/loader_stub.h"
#include "core/inventory/packages.h"
#include "core/knowledge/cuda_tables.h"

namespace envscope {
namespace {

using ospath::join;

QJsonObject wheelFacts(const PythonProcess& python, const Build& build) {
    return python.disk().readJson(join(build.folder, R"(.data\_wheel.json)")).value_or(QJsonObject());
}

/// The wrapper of one of CUDA's libraries or APIs, wherever this release keeps it.
QString wrapper(const PythonProcess& python, const Build& build, const QString& name) {
    for (const QString& folder :
         {join(build.folder, R"(..\cupy_backends\cuda\api)"),
          join(build.folder, R"(..\cupy_backends\cuda\libs)"), join(build.folder, "cuda")}) {
        if (QString file = python.findExtension(folder, name); !file.isEmpty())
            return file;
    }
    return {};
}

bool usesPathfinder(const PythonProcess& python, const Build& build) {
    return python.readCode(join(build.folder, "_environment.py")).contains(u"cuda.pathfinder");
}

QString toolkitBin(const PythonProcess& python, const Build& build) {
    QString root = python.disk().folder(python.variable("CUDA_PATH"));
    if (root.isEmpty())
        root = ospath::parent(python.folderOnPathWith("nvcc.exe"));
    if (wheelFacts(python, build).value("packaging").toString() == u"conda")
        return root;
    return join(root, "bin");
}

/// Up to 13. A root that has no `bin` raises.
void registerToolkit(PythonProcess& python, const Build& build, ImportResult& result) {
    const Disk& disk = python.disk();
    const QString bin = toolkitBin(python, build);
    if (!python.environment().pythonIsAtLeast(3, 8))
        return;
    if (!bin.isEmpty() && !disk.isFolder(bin))
        failAt(result, {Obstacle::Kind::FolderAbsent, bin, "CUDA_PATH"},
               QString("FileNotFoundError: [WinError 2] The system cannot find the file specified: '%1'")
                   .arg(bin));
    python.addDllFolders(ospath::unique(
        {disk.folder(bin), disk.folder(join(bin, "x64")), disk.folder(join(build.folder, R"(.data\lib)"))}));
}

void describeCupy(const PythonProcess& python, Build& build) {
    build.cuda = QVersionNumber::fromString(wheelFacts(python, build).value("cuda").toString()).toString();
    const auto blas = cudaLibraryNamed(
        python.open(wrapper(python, build, "cublas"))->importLike({u"cublas64_*", u"libcublas.so.*"}));
    if (build.cuda.isEmpty() && blas)
        build.cuda = QString::number(blas->cuda.majorVersion());
    if (const Package* package =
            findInstaller(python.environment(), build.module, ospath::parent(build.folder));
        build.cuda.isEmpty() && package != nullptr && package->name.startsWith(u"cupy-cuda1"))
        build.cuda = package->name.mid(9, 2);
}

void importCupy(PythonProcess& python, const Build& build, ImportResult& result) {
    followLoaderStub(python, join(build.folder, "__init__.py"), result);
    importOptionally(python, "numpy", result);
    if (!usesPathfinder(python, build) && !python.os().isLinux())
        registerToolkit(python, build, result);

    QStringList names{"driver", "runtime", "nvrtc"};
    // From 13, these wait until they are used.
    if (QVersionNumber::fromString(build.version).majorVersion() < 13)
        names << "cublas" << "curand" << "cusolver" << "cusparse";
    QStringList files;
    for (const QString& name : std::as_const(names))
        files.append(wrapper(python, build, name));
    files.append(python.findExtension(join(build.folder, "_core"), "core"));
    files = ospath::unique(files);
    if (files.isEmpty())
        python.missExtension(result, join(build.folder, "_core"), "core");
    for (const QString& file : std::as_const(files))
        python.importExtension(result, file);
}

/// It compiles its kernels as it runs, so NVRTC is all that the first call needs.
void useCupy(PythonProcess& python, Build& build, ImportResult& result) {
    openDriver(python, result);
    const bool hasPathfinder = usesPathfinder(python, build);
    // The wheel for "11.x" is for 11.2 and later.
    const QString cuda = build.cuda == u"11" ? "11.2" : build.cuda;
    for (const QString& library : QStringList{"nvrtc", "cublasLt", "cublas"}) {
        if (hasPathfinder)
            loadWithPathfinder(python, library, result);
        const QString name = fileNameOf(cudaLibrary(library, cuda), python.os());
        if (!name.isEmpty() && library != u"cublasLt")
            python.ctypesLoad(result, name,
                              library == u"nvrtc" ? OnFailure::LoseUse : OnFailure::LoseFeature);
    }
}

} // namespace

extern const Recipe cupyRecipe{"cupy", describeCupy, importCupy, useCupy};

} // namespace envscope
