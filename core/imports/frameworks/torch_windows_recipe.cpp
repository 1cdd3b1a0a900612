#include "core/base/ospath.h"
#include "core/imports/frameworks/cuda_loading.h"
#include "core/imports/frameworks/recipes.h"
#include "core/imports/frameworks/torch_era.h"
#include "core/imports/frameworks/torch_recipe.h"
#include "core/inventory/cuda_toolkits.h"

#include <algorithm>

namespace envscope {
namespace {

using Method = TorchEra::Method;
using ospath::join;

/// An editable install can run `__init__.py` from the source tree, with the compiled files in site-packages.
QString compiledFolder(const PythonProcess& python, const QString& folder) {
    const QString installed = python.disk().folder(join(python.environment().sitePackages, "torch"));
    const bool isSplit = !python.environment().startupCode.empty() &&
                         python.findExtension(folder, "_C").isEmpty() &&
                         !python.findExtension(installed, "_C").isEmpty();
    return isSplit ? installed : folder;
}

class TorchImport {
public:
    TorchImport(PythonProcess& python, const Build& torch, const TorchEra& era, ImportResult& result)
        : python_(python), environment_(python.environment()), disk_(python.disk()), era_(era),
          folder_(compiledFolder(python, torch.folder)), lib_(join(folder_, "lib")), cuda_(torch.cuda),
          isForOtherGpus_(torch.isForOtherGpus), result_(result) {}

    void run() {
        if (era_.method >= Method::PreloadOnce)
            python_.importCtypes(result_);
        switch (era_.method) {
        case Method::Bare: break;
        case Method::PrependPath: python_.prependToPath(dllFolders()); break;
        case Method::PreloadOnce: preloadOnce(); break;
        case Method::PreloadAndRetry: preloadAndRetry(); break;
        case Method::RegisterOnly: registerOnly(); break;
        }

        const QString extension = python_.findModule({folder_}, "_C").file;
        if (!extension.endsWith(u".pyd", Qt::CaseInsensitive)) {
            python_.missExtension(result_, folder_, "_C");
            return;
        }
        const bool preloadFailed = result_.verdict == Verdict::Fails;
        python_.importExtension(result_, extension);
        // It counts on the preloaded DLLs, so without them only a fault of its own file says anything new.
        if (Load& load = result_.loads.back();
            preloadFailed && load.requests.front().problem == Problem::None)
            load.isRequired = false;
    }

private:
    /// In the order of torch's own list.
    QStringList dllFolders() const {
        QStringList folders;
        const auto add = [&](bool wanted, const QString& root, const char* relative) {
            if (wanted && disk_.isFolder(join(root, relative)))
                folders.append(disk_.folder(join(root, relative)));
        };
        const auto noneHolds = [&](QStringView pattern) {
            return std::ranges::all_of(
                folders, [&](const QString& each) { return disk_.files(each, pattern).isEmpty(); });
        };
        add(true, folder_, "lib");
        add(era_.addsPrefixLibrary, environment_.path, R"(Library\bin)");
        add(era_.method >= Method::PreloadAndRetry && environment_.isVirtual(), environment_.base,
            R"(Library\bin)");
        add(era_.addsUserBase, environment_.userBase, R"(Library\bin)");
        add(era_.addsPrefixBin, environment_.path, "bin");

        const bool addsToolkit =
            era_.method >= Method::PreloadOnce && !cuda_.isEmpty() && noneHolds(u"cudart64*.dll");
        add(era_.addsNvToolsExt && (era_.method == Method::PrependPath || noneHolds(u"nvToolsExt64_1.dll")),
            variableOr("NVTOOLSEXT_PATH",
                       python_.machine().below("ProgramFiles", R"(NVIDIA Corporation\NvToolsExt)")),
            R"(bin\x64)");
        add(addsToolkit,
            variableOr("CUDA_PATH_V" + QString(cuda_).replace(u'.', u'_'),
                       join(defaultToolkitsFolder(python_.machine()), u'v' + cuda_)),
            "bin");
        return folders;
    }

    QString variableOr(const QString& name, const QString& fallback) const {
        const QString value = python_.variable(name);
        return value.isEmpty() ? fallback : value;
    }

    void preloadRuntime() {
        if (!era_.preloadsRuntime)
            return;
        QStringList names{"vcruntime140.dll", "msvcp140.dll"};
        if (cuda_ != u"9.2" && cuda_ != u"10.0" && environment_.architecture != Architecture::Arm64)
            names.append("vcruntime140_1.dll");
        // The first failure skips the rest, and only prints a hint.
        for (const QString& name : std::as_const(names)) {
            if (!python_.tryCtypesLoad(result_, name).succeeded)
                return;
        }
    }

    void preloadOnce() {
        const QStringList folders = dllFolders();
        const bool isModern = environment_.pythonIsAtLeast(3, 8);
        if (isModern)
            python_.addDllFolders(folders);
        if (!isModern || (environment_.baseIsConda && !environment_.isVirtual()))
            python_.prependToPath(folders);
        for (const QString& dll : disk_.files(lib_, u"*.dll"))
            python_.ctypesLoad(result_, dll, OnFailure::Raise);
    }

    void preloadAndRetry() {
        const QStringList folders = dllFolders();
        python_.addDllFolders(folders);
        preloadRuntime();
        bool isPathPatched = false;
        for (const QString& dll : disk_.files(lib_, u"*.dll")) {
            if (python_.tryLoad(result_, dll, {Lookup::Registered}).winerror == 126) {
                if (!std::exchange(isPathPatched, true))
                    python_.prependToPath(folders);
                python_.tryLoad(result_, dll, {Lookup::Usual});
            }
            if (const Load& load = result_.loads.back(); !load.succeeded)
                failOnLastLoad(
                    result_,
                    QString("%1. Error loading \"%2\" or one of its dependencies.").arg(osError(load), dll));
        }
    }

    void registerOnly() {
        const QString cudnnFolder = cuda_.isEmpty() ? lib_ : loadThroughPathfinder();
        python_.addDllFolders(dllFolders());
        preloadRuntime();
        for (const QString& dll : disk_.files(cudnnFolder, u"cudnn*.dll"))
            python_.tryLoad(result_, dll, {Lookup::Registered});
        if (isForOtherGpus_)
            python_.prependToPath(
                {join(environment_.path, R"(Library\bin)"), join(environment_.base, R"(Library\bin)")});
    }

    /// A failure only warns. Returns the folder of the cuDNN to preload.
    QString loadThroughPathfinder() {
        for (const char* library : {"cudart", "nvJitLink", "nvrtc", "cublasLt", "cublas", "cufft", "curand",
                                    "cusparse", "cusolver", "cupti"})
            loadWithPathfinder(python_, library, result_);
        const QString cudnn = loadWithPathfinder(python_, "cudnn", result_);
        return cudnn.isEmpty() ? lib_ : ospath::parent(cudnn);
    }

    PythonProcess& python_;
    const Environment& environment_;
    const Disk& disk_;
    TorchEra era_;
    QString folder_;
    QString lib_;
    QString cuda_;
    bool isForOtherGpus_;
    ImportResult& result_;
};

} // namespace

void importTorchOnWindows(PythonProcess& python, const Build& torch, ImportResult& result) {
    const Disk& disk = python.disk();
    const QString stub = disk.file(join(torch.folder, "__init__.py"));
    const QString code = python.readCode(stub);
    if (code.isEmpty() && !disk.readText(stub)) {
        giveUp(result, Message::tr("%1 could not be read.").arg(as::path(stub)));
        return;
    }
    const std::optional<TorchEra> era = recogniseTorchEra(code, torch.version);
    if (!era) {
        giveUp(
            result,
            Message::tr("%1 loads its DLLs in a way that this EnvScope does not know.").arg(as::path(stub)));
    } else if (disk.isFile(join(torch.folder, "_rocm_init.py"))) {
        giveUp(result, Message::tr("This is a ROCm build, whose loader this EnvScope does not know."));
    } else {
        if (result.module.section(u'.', 0, 0) == u"torch" || result.recipe == u"plain")
            result.recipe = era->name();
        TorchImport(python, torch, *era, result).run();
        importOptionally(python, "numpy", result);
    }
}

QString torchKernelsOnWindows(const PythonProcess& python, const Build& torch) {
    const QString lib = join(compiledFolder(python, torch.folder), "lib");
    // From 1.8 to 1.13 the kernels have a DLL to themselves, and before 1.5 they had none.
    for (const char* name : {"torch_cuda_cu.dll", "torch_cuda.dll", "caffe2_gpu.dll", "torch.dll"}) {
        // conda-forge keeps torch's DLLs outside the package.
        for (const QString& place : {python.loadedLike(QString(name)), join(lib, name),
                                     join(join(python.environment().prefix(), R"(Library\bin)"), name)}) {
            if (QString file = python.disk().file(place); !file.isEmpty())
                return file;
        }
    }
    return {};
}

} // namespace envscope
