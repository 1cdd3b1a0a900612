#include "core/base/ospath.h"
#include "core/imports/frameworks/recipes.h"
#include "core/imports/modules/loader_stub.h"

namespace envscope {
namespace {

using ospath::join;

/// conda-forge's libiomp5md.dll only forwards to LLVM's runtime. Null for any other.
QString forwardedRuntime(const Binary& openmp) {
    const auto entry = openmp.image ? openmp.image->findExport({"__kmpc_fork_call"}) : std::nullopt;
    if (!entry || entry->forwarder.empty())
        return {};
    return Symbol{entry->forwarder.substr(0, entry->forwarder.rfind('.'))}.text();
}

/// MKL opens the OpenMP runtime that lies beside it, even if the process has another.
void loadOpenmpOfMkl(PythonProcess& python, const Build& build, ImportResult& result) {
    const QString mkl = python.loadedLike(u"mkl_rt*.dll");
    const QString openmp = python.disk().file(join(ospath::parent(mkl), "libiomp5md.dll"));
    const QString threading = python.variable("MKL_THREADING_LAYER").toUpper();
    if (openmp.isEmpty() || (!threading.isEmpty() && threading != u"INTEL") ||
        !python.load(result, openmp, Lookup::BesideFile, OnFailure::Ignore))
        return;
    const QString runtime = forwardedRuntime(*python.open(openmp));
    if (runtime.isEmpty())
        return;
    // Windows seeks it at MKL's first call, in the standard order, and the process dies without it.
    python.tryLoad(result, runtime, {Lookup::Usual, {}, openmp});
    const bool callsAtImport =
        python.readCode(join(build.folder, "__init__.py")).contains(u"\n    blas_fpe_check()");
    if (!callsAtImport)
        result.loads.back().stage = Stage::FirstUse;
    settleLastLoad(result, callsAtImport ? OnFailure::RaiseOwn : OnFailure::LoseUse,
                   "Windows fatal exception: code 0xc06d007f");
}

void importNumpy(PythonProcess& python, const Build& build, ImportResult& result) {
    for (const char* name : {"__init__.py", "_distributor_init.py"})
        followLoaderStub(python, join(build.folder, name), result);

    QString core = python.findExtension(join(build.folder, "_core"), "_multiarray_umath");
    if (core.isEmpty())
        core = python.findExtension(join(build.folder, "core"), "_multiarray_umath");
    const QStringList extensions =
        ospath::unique({core, python.findExtension(join(build.folder, "linalg"), "_umath_linalg")});
    for (const char* folder : {"_core", "core"}) {
        if (core.isEmpty() && !python.disk()
                                   .files(join(build.folder, folder),
                                          QString("_multiarray_umath*" + python.os().moduleEnding()))
                                   .isEmpty())
            python.missExtension(result, join(build.folder, folder), "_multiarray_umath");
    }
    for (const QString& extension : extensions)
        python.importExtension(result, extension);
    loadOpenmpOfMkl(python, build, result);
}

} // namespace

extern const Recipe numpyRecipe{"numpy", nullptr, importNumpy, nullptr, false};

} // namespace envscope
