#include "core/imports/frameworks/torch_recipe.h"

#include "core/base/ospath.h"
#include "core/imports/frameworks/cuda_loading.h"
#include "core/imports/frameworks/recipes.h"
#include "core/imports/process/stated_values.h"

namespace envscope {
namespace {

void describeTorch(const PythonProcess& python, Build& torch) {
    const StatedValues stated(python.disk(), ospath::join(torch.folder, "version.py"));
    if (const QString version = stated["__version__"]; !version.isEmpty())
        torch.version = version;
    torch.cuda = stated["cuda"];
    torch.hip = stated["hip"];
    torch.isDebug = stated["debug"] == u"True";
    torch.isForOtherGpus = !torch.hip.isEmpty() || !stated["xpu"].isEmpty();
}

void importTorch(PythonProcess& python, const Build& torch, ImportResult& result) {
    if (!python.disk().isFile(ospath::join(torch.folder, "__init__.py")))
        giveUp(result, Message::tr("%1 has no __init__.py, so Python would import an empty package.")
                           .arg(as::path(torch.folder)));
    else if (python.os().isLinux())
        importTorchOnLinux(python, torch, result);
    else
        importTorchOnWindows(python, torch, result);
}

void useTorch(PythonProcess& python, Build& torch, ImportResult& result) {
    if (python.os().isLinux())
        torch.kernelFile = torchKernelsOnLinux(python, torch);
    else
        torch.kernelFile = torchKernelsOnWindows(python, torch);
    openDriver(python, result);
    openCudnnParts(python, result);
}

} // namespace

extern const Recipe torchRecipe{"torch", describeTorch, importTorch, useTorch};

} // namespace envscope
