#include "core/imports/recipes.h"

#include "core/base/ospath.h"
#include "core/binary/fatbin.h"
#include "core/imports/frameworks/torch_extensions.h"
#include "core/imports/loader_stub.h"
#include "core/inventory/packages.h"

#include <algorithm>
#include <array>

namespace envscope {
namespace {

struct Recipe {
    const char* module = nullptr;
    void (*describe)(const PythonProcess&, Build&) = nullptr;
    void (*import)(PythonProcess&, const Build&, ImportResult&) = nullptr;
    void (*use)(PythonProcess&, Build&, ImportResult&) = nullptr;
    /// Judged whenever it is installed, and not only when something imports it.
    bool isFramework = true;
};

constexpr std::array recipes{
    Recipe{"torch", describeTorch, importTorch, useTorch},
    Recipe{"torchvision", describeTorchExtension, importTorchvision, useTorchExtension},
    Recipe{"torchaudio", describeTorchExtension, importTorchaudio, useTorchExtension},
    Recipe{"torchcodec", describeTorchExtension, importTorchcodec},
    Recipe{"bitsandbytes", describeBitsandbytes, importBitsandbytes, useBitsandbytes},
    Recipe{"tensorflow", describeTensorflow, importTensorflow, useTensorflow},
    Recipe{"onnxruntime", describeOnnxruntime, importOnnxruntime, useOnnxruntime},
    Recipe{"ctranslate2", describeCtranslate2, importCtranslate2, useCtranslate2},
    Recipe{"cupy", describeCupy, importCupy, useCupy},
    Recipe{"theano", nullptr, importTheano},
    Recipe{"numpy", nullptr, importNumpy, nullptr, false},
};

const Recipe* recipeFor(const QString& module) {
    const auto* const found = std::find_if(recipes.data(), recipes.data() + recipes.size(),
                                           [&](const Recipe& each) { return module == each.module; });
    return found == recipes.data() + recipes.size() ? nullptr : found;
}

/// TensorFlow 1.15 to 2.1 keep their files beside the package that is imported.
QString folderOf(const PythonProcess& python, const QString& module) {
    const QString folder = python.findTopModule(module).folder;
    const QString core = module == u"tensorflow" ? python.disk().folder(folder + "_core") : QString();
    const bool isShim = !core.isEmpty() && !python.disk().isFolder(ospath::join(folder, "python"));
    return isShim ? core : folder;
}

} // namespace

QStringList frameworkModules() {
    QStringList modules;
    for (const Recipe& recipe : recipes) {
        if (recipe.isFramework)
            modules.append(recipe.module);
    }
    return modules;
}

Build describeBuild(const PythonProcess& python, const QString& module) {
    Build build{.module = module, .folder = folderOf(python, module)};
    const QString site = ospath::parent(build.folder);
    if (const Package* package = site.isEmpty() ? findInstaller(python.environment(), module, site)
                                                : python.index().installerOf(module, site))
        build.version = package->version;
    const Recipe* recipe = recipeFor(module);
    if (!build.folder.isEmpty() && recipe != nullptr && recipe->describe != nullptr)
        recipe->describe(python, build);
    return build;
}

ImportResult describeModule(const PythonProcess& python, const QString& dottedName) {
    const Build build = describeBuild(python, dottedName.section(u'.', 0, 0));
    return {.module = dottedName, .version = build.version, .cuda = build.cuda, .folder = build.folder};
}

ImportResult startPython(PythonProcess& python) {
    ImportResult startup = python.start();
    for (const QString& module : python.environment().startupImports) {
        const QString file = python.findTopModule(module).file;
        const bool isStandard = ospath::same(ospath::parent(file), python.environment().standardLibrary);
        // Python prints an error in a .pth file and goes on.
        ImportResult unsettled;
        if (ospath::matches(file, u"*.py") && !isStandard)
            followLoaderStub(python, file, python.readCode(file), unsettled);
        std::ranges::copy_if(unsettled.loads, std::back_inserter(startup.loads), &Load::succeeded);
    }
    return startup;
}

bool importFramework(PythonProcess& python, const QString& module, ImportResult& result) {
    const Recipe* recipe = recipeFor(module);
    const FoundModule found = recipe == nullptr ? FoundModule() : python.findTopModule(module);
    // A bare folder may be any project's. torch's own recipe says what is wrong with one.
    if (found.folder.isEmpty() || (found.file.isEmpty() && module != u"torch"))
        return false;
    if (!python.beginImport(module))
        return true;
    const Build build = describeBuild(python, module);
    if (recipe->isFramework)
        result.builds.push_back(build);
    if (result.module.section(u'.', 0, 0) == module)
        result.recipe = module;
    recipe->import(python, build, result);
    return true;
}

void importOptionally(PythonProcess& python, const QString& module, ImportResult& result) {
    ImportResult attempt;
    if (result.verdict != Verdict::Loads || !importFramework(python, module, attempt))
        return;
    for (Load& load : attempt.loads) {
        if (std::exchange(load.isRequired, false))
            load.loss = Loss::Feature;
        result.loads.push_back(std::move(load));
    }
}

ImportResult replayImport(PythonProcess& python, const QString& dottedName) {
    ImportResult result = describeModule(python, dottedName);
    importPlain(python, dottedName, result);
    return result;
}

void replayFirstGpuCall(PythonProcess& python, ImportResult& result) {
    python.setStage(Stage::FirstUse);
    for (Build& build : result.builds) {
        const Recipe* recipe = recipeFor(build.module);
        const auto use = recipe == nullptr ? useTorchExtension : recipe->use;
        if (build.cuda.isEmpty() || use == nullptr)
            continue;
        // After a failed import its loads would only echo that failure, but its kernels can still be judged.
        ImportResult unreached;
        const size_t before = result.loads.size();
        use(python, build, result.verdict == Verdict::Loads ? result : unreached);
        for (size_t index = before; index < result.loads.size(); ++index)
            result.loads[index].framework = build.module;
        if (const BinaryPtr file = python.open(build.kernelFile); file->image)
            build.kernels = readKernelTargets(*file->image);
        else if (file->elf)
            build.kernels = readKernelTargets(*file->elf);
    }
}

} // namespace envscope
