#include "core/inventory/cuda_toolkits.h"
#include "core/loader/python_source.h"
#include "core/loader/recipes.h"
#include "core/loader/torch_era.h"
#include "core/machine/winpath.h"

#include <algorithm>

namespace envscope {
namespace {

using Method = TorchEra::Method;
using winpath::join;

constexpr unsigned besideAndDefault = search::dllLoadDir | search::defaultDirs;

QString versionField(const Disk& disk, const QString& torchFolder, const QString& name) {
    return pysource::assignedString(disk.readText(join(torchFolder, "version.py")).value_or(QString()), name);
}

class TorchImport {
public:
    TorchImport(PythonProcess& python, const QString& folder, const TorchEra& era, QString cuda,
                ImportResult& result)
        : python_(python), environment_(python.environment()), disk_(python.disk()), era_(era),
          folder_(folder), lib_(join(folder, "lib")), cuda_(std::move(cuda)), result_(result) {}

    void run() {
        if (era_.method >= Method::PreloadOnce)
            python_.importCtypes(result_);
        switch (era_.method) {
        case Method::Bare: break;
        case Method::PrependPath: prependToPath(dllFolders()); break;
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
        const QString value = python_.machine().variable(name);
        return value.isEmpty() ? fallback : value;
    }

    void prependToPath(const QStringList& folders) {
        python_.search().path = folders + python_.search().path;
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
            python_.search().addedFolders += folders;
        if (!isModern || (environment_.baseIsConda && !environment_.isVirtual()))
            prependToPath(folders);
        for (const QString& dll : disk_.files(lib_, u"*.dll")) {
            const Load& load = python_.tryCtypesLoad(result_, dll);
            if (!load.succeeded && load.winerror == 126 && isModern)
                failOnLastLoad(result_,
                               QString("FileNotFoundError: Could not find module '%1' (or one of its "
                                       "dependencies).")
                                   .arg(dll));
            else if (!load.succeeded)
                failOnLastLoad(result_, osError(load));
        }
    }

    void preloadAndRetry() {
        const QStringList folders = dllFolders();
        python_.search().addedFolders += folders;
        preloadRuntime();
        bool isPathPatched = false;
        for (const QString& dll : disk_.files(lib_, u"*.dll")) {
            if (python_.tryLoad(result_, dll, besideAndDefault).winerror == 126) {
                if (!std::exchange(isPathPatched, true))
                    prependToPath(folders);
                python_.tryLoad(result_, dll, search::standard);
            }
            if (const Load& load = result_.loads.back(); !load.succeeded)
                failOnLastLoad(
                    result_,
                    QString("%1. Error loading \"%2\" or one of its dependencies.").arg(osError(load), dll));
        }
    }

    void registerOnly() {
        const QString cudnnFolder = cuda_.isEmpty() ? lib_ : loadThroughPathfinder();
        python_.search().addedFolders += dllFolders();
        preloadRuntime();
        for (const QString& dll : disk_.files(cudnnFolder, u"cudnn*.dll"))
            python_.tryLoad(result_, dll, besideAndDefault);
        if (!versionField(disk_, folder_, "xpu").isEmpty())
            prependToPath(
                {join(environment_.path, R"(Library\bin)"), join(environment_.base, R"(Library\bin)")});
    }

    /// `cuda.pathfinder` loads each library from the first place that has it; a failure only warns.
    /// Returns the folder of the cuDNN to preload.
    QString loadThroughPathfinder() {
        const QString namespaceFolder = python_.findModule(environment_.modulePath, "cuda").folder;
        if (!disk_.isFolder(join(namespaceFolder, "pathfinder")))
            return lib_;
        const Machine& machine = python_.machine();
        const QStringList places = nvidiaWheelFolders(disk_, environment_) +
                                   toolkitDllFolders(machine.below("CONDA_PREFIX", "Library")) +
                                   python_.search().path + toolkitDllFolders(machine.variable("CUDA_PATH")) +
                                   toolkitDllFolders(machine.variable("CUDA_HOME"));
        QString cudnnFolder = lib_;
        for (const QStringView library :
             {u"cudart64_*.dll", u"nvJitLink_*.dll", u"nvrtc64_*_0.dll", u"cublasLt64_*.dll",
              u"cublas64_*.dll", u"cufft64_*.dll", u"curand64_*.dll", u"cusparse64_*.dll",
              u"cusolver64_*.dll", u"cupti64_*.dll", u"cudnn64_*.dll"}) {
            const auto place = std::ranges::find_if(
                places, [&](const QString& folder) { return !disk_.files(folder, library).isEmpty(); });
            if (place == places.end())
                continue;
            const bool loaded =
                python_.tryLoad(result_, disk_.files(*place, library).last(), besideAndDefault).succeeded;
            if (loaded && library.startsWith(u"cudnn"))
                cudnnFolder = *place;
        }
        return cudnnFolder;
    }

    static QString osError(const Load& load) {
        return QString("OSError: [WinError %1] %2")
            .arg(QString::number(load.winerror), winerrorText(load.winerror));
    }

    PythonProcess& python_;
    const Environment& environment_;
    const Disk& disk_;
    TorchEra era_;
    QString folder_;
    QString lib_;
    QString cuda_;
    ImportResult& result_;
};

} // namespace

void describeTorch(const Disk& disk, ImportResult& result) {
    const QString code = disk.readText(join(result.folder, "version.py")).value_or(QString());
    if (const QString version = pysource::assignedString(code, "__version__"); !version.isEmpty())
        result.version = version;
    result.cuda = pysource::assignedString(code, "cuda");
}

void importTorch(PythonProcess& python, const FoundModule& torch, ImportResult& result) {
    const Disk& disk = python.disk();
    const ImportResult described = describeModule(python, "torch");
    const std::optional<QString> source = disk.readText(torch.file);
    const auto era =
        source ? recogniseTorchEra(pysource::withoutCommentLines(*source), described.version) : std::nullopt;
    if (torch.file.isEmpty()) {
        giveUp(result,
               Text::tr("%1 has no __init__.py, so Python would import an empty package.").arg(torch.folder));
    } else if (!source) {
        giveUp(result, Text::tr("%1 could not be read.").arg(torch.file));
    } else if (!era) {
        giveUp(result,
               Text::tr("%1 loads its DLLs in a way that this EnvScope does not know.").arg(torch.file));
    } else if (disk.isFile(join(torch.folder, "_rocm_init.py"))) {
        giveUp(result, Text::tr("This is a ROCm build, whose loader this EnvScope does not know."));
    } else {
        result.recipe = era->name();
        TorchImport(python, torch.folder, *era, described.cuda, result).run();
    }
}

} // namespace envscope
