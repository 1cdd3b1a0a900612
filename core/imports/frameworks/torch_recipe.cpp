#include "core/imports/frameworks/torch_recipe.h"

#include "core/base/ospath.h"
#include "core/imports/frameworks/cuda_loading.h"
#include "core/imports/frameworks/recipes.h"
#include "core/imports/process/stated_values.h"

#include <QRegularExpression>

namespace envscope {
namespace {

/// rocBLAS keeps files for each instruction set. It lies inside torch, or in AMD's wheels beside it.
QStringList amdTargetsOf(const Disk& disk, const Build& torch) {
    static const QRegularExpression target("gfx[0-9a-f]{3,4}(?![0-9a-z])");
    QStringList targets;
    for (const QString& package :
         disk.folders(ospath::parent(torch.folder), u"_rocm_sdk_libraries*") + QStringList{torch.folder}) {
        for (const char* folder : {"lib/rocblas/library", "bin/rocblas/library"}) {
            for (const DirEntry& entry : disk.entries(ospath::join(package, folder)))
                targets.append(target.match(entry.name).captured());
        }
    }
    targets.sort();
    return ospath::unique(targets);
}

void describeTorch(const PythonProcess& python, Build& torch) {
    const StatedValues stated(python.disk(), ospath::join(torch.folder, "version.py"));
    if (const QString version = stated["__version__"]; !version.isEmpty())
        torch.version = version;
    torch.cuda = stated["cuda"];
    torch.hip = stated["hip"];
    torch.isDebug = stated["debug"] == u"True";
    if (!torch.hip.isEmpty()) {
        torch.setAccelerator(Accelerator::Rocm);
        torch.amdTargets = amdTargetsOf(python.disk(), torch);
    } else if (!stated["xpu"].isEmpty()) {
        torch.setAccelerator(Accelerator::Xpu);
    }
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
