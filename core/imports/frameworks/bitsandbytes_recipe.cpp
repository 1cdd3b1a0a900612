#include "core/base/ospath.h"
#include "core/imports/frameworks/recipes.h"
#include "core/imports/frameworks/torch_extensions.h"

namespace envscope {
namespace {

/// It has a library for each CUDA release, and takes the one of torch's.
QString libraryFor(const PythonProcess& python, const Build& build) {
    QString digits = python.variable("BNB_CUDA_VERSION");
    if (digits.isEmpty())
        digits = QString(build.cuda).remove(u'.');
    return ospath::join(build.folder, "libbitsandbytes_cuda" + digits + python.os().libraryEnding());
}

void describeBitsandbytes(const PythonProcess& python, Build& build) {
    if (!python.disk().files(build.folder, QString(u'*' + python.os().libraryEnding())).isEmpty())
        build.cuda = describeBuild(python, "torch").cuda;
    build.isAlsoForCpu = true;
}

void importBitsandbytes(PythonProcess& python, const Build& build, ImportResult& result) {
    const QString forCpu =
        python.disk().file(ospath::join(build.folder, "libbitsandbytes_cpu" + python.os().libraryEnding()));
    if (requireTorch(python, result) && build.cuda.isEmpty() && !forCpu.isEmpty())
        python.ctypesLoad(result, forCpu, OnFailure::LoseFeature);
}

/// It loads this as it is imported, but only if there is a card, and a failure waits for the first call.
void useBitsandbytes(PythonProcess& python, Build& build, ImportResult& result) {
    build.kernelFile = libraryFor(python, build);
    python.ctypesLoad(result, build.kernelFile, OnFailure::LoseUse);
}

} // namespace

extern const Recipe bitsandbytesRecipe{"bitsandbytes", describeBitsandbytes, importBitsandbytes,
                                       useBitsandbytes};

} // namespace envscope
