#include "core/base/ospath.h"
#include "core/binary/fatbin.h"
#include "core/imports/frameworks/cuda_loading.h"
#include "core/imports/frameworks/recipes.h"
#include "core/imports/process/stated_values.h"
#include "core/inventory/cuda_toolkits.h"
#include "core/knowledge/tables.h"

namespace envscope {
namespace {

using ospath::join;

StatedValues statedBy(const PythonProcess& python, const Build& build) {
    return {python.disk(), python.findModule({build.folder}, "version").file};
}

void describePaddle(const PythonProcess& python, Build& build) {
    // A build for the CPU says 'False'.
    build.cuda = seriesOf(statedBy(python, build)["cuda_version"]).toString();
}

/// Each series of Paddle has kept them in another file.
QString kernelFileOf(const PythonProcess& python, const Build& build) {
    const Os os = python.os();
    for (const QString& name :
         QStringList{"libs/" + os.libraryName("phi_gpu"), "libs/" + os.libraryName("phi"),
                     "base/libpaddle" + os.moduleEnding(), "fluid/libpaddle" + os.moduleEnding()}) {
        const QString path = python.disk().file(join(build.folder, name));
        const BinaryPtr file = python.open(path);
        if ((file->image && !readKernelTargets(*file->image).empty()) ||
            (file->elf && !readKernelTargets(*file->elf).empty()))
            return path;
    }
    return {};
}

/// It links to none of NVIDIA's libraries, and opens each at its first use.
void usePaddle(PythonProcess& python, Build& build, ImportResult& result) {
    build.kernelFile = kernelFileOf(python, build);
    openDriver(python, result);
    const bool isLinux = python.os().isLinux();
    const QString toolkit = isLinux
                                ? "/usr/local/cuda/lib64"
                                : join(defaultToolkitsFolder(python.machine()), u'v' + build.cuda + "/bin");
    openFromWheelOrByName(python, build.kernelFile,
                          fileNameOf(cudaLibrary("cublas", build.cuda), python.os()), result, toolkit);
    if (const int cudnn = seriesOf(statedBy(python, build)["cudnn_version"]).majorVersion(); cudnn != 0)
        openFromWheelOrByName(python, build.kernelFile,
                              python.os().libraryName("cudnn", QString::number(cudnn)), result, toolkit);
}

} // namespace

extern const Recipe paddleRecipe{"paddle", describePaddle, nullptr, usePaddle};

} // namespace envscope
