#include "core/imports/frameworks/recipes.h"

#include "core/base/ospath.h"
#include "core/binary/fatbin.h"
#include "core/imports/frameworks/torch_extensions.h"
#include "core/inventory/packages.h"
#include "core/model/gpu_use.h"

#include <array>

namespace envscope {

extern const Recipe torchRecipe;
extern const Recipe torchvisionRecipe;
extern const Recipe torchaudioRecipe;
extern const Recipe torchcodecRecipe;
extern const Recipe bitsandbytesRecipe;
extern const Recipe tensorflowRecipe;
extern const Recipe onnxruntimeRecipe;
extern const Recipe ctranslate2Recipe;
extern const Recipe cupyRecipe;
extern const Recipe jaxRecipe;
extern const Recipe paddleRecipe;
extern const Recipe llamaRecipe;
extern const Recipe tensorrtRecipe;
extern const Recipe theanoRecipe;
extern const Recipe numpyRecipe;
extern const Recipe gitRecipe;

namespace {

/// In the order in which they are judged.
constexpr std::array recipes{&torchRecipe,        &torchvisionRecipe, &torchaudioRecipe,  &torchcodecRecipe,
                             &bitsandbytesRecipe, &tensorflowRecipe,  &onnxruntimeRecipe, &ctranslate2Recipe,
                             &cupyRecipe,         &jaxRecipe,         &paddleRecipe,      &llamaRecipe,
                             &tensorrtRecipe,     &theanoRecipe,      &numpyRecipe,       &gitRecipe};

const Recipe* recipeFor(const QString& module) {
    for (const Recipe* recipe : recipes) {
        if (module == recipe->module)
            return recipe;
    }
    return nullptr;
}

const Package* installerOf(const PythonProcess& python, const QString& module, const QString& site) {
    if (site.isEmpty())
        return findInstaller(python.environment(), module, site);
    return python.index().installerOf(module, site);
}

/// TensorFlow 1.15 to 2.1 keep their files beside the package that is imported.
QString folderOf(const PythonProcess& python, const QString& module) {
    QString folder = python.findTopModule(module).folder;
    if (module != u"tensorflow")
        return folder;
    const QString core = python.disk().folder(folder + "_core");
    const bool isShim = !core.isEmpty() && !python.disk().isFolder(ospath::join(folder, "python"));
    return isShim ? core : folder;
}

} // namespace

QStringList frameworkModules() {
    QStringList modules;
    for (const Recipe* recipe : recipes) {
        if (recipe->isFramework)
            modules.append(recipe->module);
    }
    return modules;
}

bool hasRecipe(const QString& module) {
    const Recipe* recipe = recipeFor(module);
    return recipe != nullptr && recipe->import != nullptr;
}

bool isDescribed(const QString& module) {
    return recipeFor(module) != nullptr;
}

Build describeBuild(const PythonProcess& python, const QString& module) {
    Build build{.module = module, .folder = folderOf(python, module)};
    if (const Package* package = installerOf(python, module, ospath::parent(build.folder)))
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

bool importFramework(PythonProcess& python, const QString& module, ImportResult& result) {
    const Recipe* recipe = recipeFor(module);
    if (recipe == nullptr)
        return false;
    const FoundModule found = python.findTopModule(module);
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
    if (recipe->import != nullptr)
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

void replayFirstGpuCall(PythonProcess& python, const Inventory& inventory, ImportResult& result) {
    for (Build& build : result.builds) {
        const Recipe* recipe = recipeFor(build.module);
        const auto use = recipe == nullptr ? useTorchExtension : recipe->use;
        // Of the other kinds of build, only OpenVINO's has a library to load then.
        const bool loadsMore = !build.cuda.isEmpty() || build.accelerator == Accelerator::OpenVino;
        if (!loadsMore || use == nullptr || !hasCardFor(build, inventory))
            continue;
        python.setStage(Stage::FirstUse);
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
