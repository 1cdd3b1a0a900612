#include "core/base/ospath.h"
#include "core/imports/frameworks/cuda_loading.h"
#include "core/imports/frameworks/recipes.h"
#include "core/inventory/packages.h"

#include <QRegularExpression>

namespace envscope {
namespace {

using ospath::join;

/// The folder of the last plug-in whose name starts so; empty if there is none.
QString pluginLike(const PythonProcess& python, const QString& start) {
    const QStringList plugins =
        python.disk().folders(python.findTopModule("jax_plugins").folder, QString(start + u'*'));
    return plugins.value(plugins.size() - 1);
}

void describeJax(const PythonProcess& python, Build& build) {
    static const QRegularExpression major(R"(cuda_?(\d\d))");
    // Before it had plug-ins, jaxlib itself came in builds for CUDA.
    const Package* library = findPackage(python.environment(), "jaxlib");
    const QString own = library == nullptr ? QString() : library->version + u' ' + library->build;
    build.cuda = major.match(ospath::name(pluginLike(python, "xla_cuda")) + u' ' + own).captured(1);
    if (build.cuda.isEmpty() && !pluginLike(python, "xla_rocm").isEmpty())
        build.setAccelerator(Accelerator::Rocm);
    else if (build.cuda.isEmpty())
        build.isForOtherGpus = !pluginLike(python, "").isEmpty();
}

/// The plug-in asks each of these for its version, and JAX falls back on the CPU if one does not answer.
void useJax(PythonProcess& python, Build& build, ImportResult& result) {
    const QString plugin = python.disk().file(join(pluginLike(python, "xla_cuda"), "xla_cuda_plugin.so"));
    if (plugin.isEmpty() || !python.load(result, plugin, Lookup::Usual, OnFailure::LoseUse))
        return;
    openDriver(python, result);
    for (const char* library : {"cudart", "cublas", "cufft", "cusparse"})
        openFromWheelOrByName(python, plugin, fileNameOf(cudaLibrary(library, build.cuda), python.os()),
                              result);
    // From 0.4.31 it is built with cuDNN 9.
    if (QVersionNumber::fromString(build.version) >= QVersionNumber(0, 4, 31))
        openFromWheelOrByName(python, plugin, "libcudnn.so.9", result);
}

} // namespace

extern const Recipe jaxRecipe{"jax", describeJax, nullptr, useJax};

} // namespace envscope
