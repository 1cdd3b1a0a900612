// On Linux, torch's files find NVIDIA's wheels by their DT_RPATH. Its Python code only steps in when that
// fails.

#include "core/base/ospath.h"
#include "core/imports/frameworks/recipes.h"
#include "core/imports/frameworks/torch_recipe.h"

#include <QRegularExpression>

#include <algorithm>

namespace envscope {
namespace {

using ospath::join;

struct Wheel {
    QString folder;
    /// Such as "libcublas".
    QString stem;
};

/// The pairs of a folder and a pattern in the code: the table of the fallback, or those that it preloads.
std::vector<Wheel> wheelsIn(const QString& code, bool areArguments) {
    static const QRegularExpression pair(
        R"((_preload_cuda_\w+\()?["'](\w+)["']\s*[:,]\s*["'](lib[\w-]+)\.so\.\*\[0-9\]["'])");
    std::vector<Wheel> wheels;
    for (const auto& match : pair.globalMatch(code)) {
        if ((match.capturedLength(1) > 0) == areArguments)
            wheels.push_back({match.captured(2), match.captured(3)});
    }
    return wheels;
}

class TorchImport {
public:
    TorchImport(PythonProcess& python, const Build& torch, ImportResult& result)
        : python_(python), torch_(torch), result_(result),
          code_(python.readCode(join(torch.folder, "__init__.py"))) {}

    void run() {
        const bool isAllGlobal = !python_.variable("TORCH_USE_RTLD_GLOBAL").isEmpty();
        python_.importCtypes(result_);
        if (!isAllGlobal && code_.contains(u"_load_global_deps"))
            loadGlobalDependencies();
        const QString extension = python_.findExtension(torch_.folder, "_C");
        const DlopenMode usual = std::exchange(python_.extensionMode(), {isAllGlobal, isAllGlobal});
        if (extension.isEmpty())
            python_.missExtension(result_, torch_.folder, "_C");
        else
            python_.importExtension(result_, extension);
        python_.extensionMode() = usual;
        importOptionally(python_, "numpy", result_);
    }

private:
    /// The pattern takes any generation.
    QString find(const Wheel& wheel) const {
        QStringList places{"nvidia/" + wheel.folder};
        if (code_.contains(u"cu{maj_cuda_version}"))
            places.append("nvidia/cu" + torch_.cuda.section(u'.', 0, 0));
        if (code_.contains(u"/proc/self/maps"))
            places.append(wheel.folder);
        for (const QString& site : python_.environment().modulePath) {
            for (const QString& place : std::as_const(places)) {
                if (const QStringList files =
                        python_.disk().files(join(site, place + "/lib"), QString(wheel.stem + ".so.*"));
                    !files.isEmpty())
                    return files.last();
            }
        }
        return {};
    }

    /// From 2.6 it loads some wheels by path, so that no toolkit on LD_LIBRARY_PATH can take their place.
    void preloadAfterSuccess() {
        const QString runtime = python_.loadedLike(u"libcudart.so*");
        const bool needsWheel = code_.contains(u"nvidia/cuda_runtime/lib/libcudart.so");
        if (!code_.contains(u"/proc/self/maps") || runtime.isEmpty() ||
            (needsWheel && !runtime.contains(u"nvidia/cuda_runtime/")))
            return;
        const bool takesAll = code_.contains(u"def _preload_cuda_lib");
        for (const Wheel& wheel : wheelsIn(code_, !takesAll)) {
            const QString file = find(wheel);
            if (wheel.folder == u"nvtx" || (file.isEmpty() && takesAll))
                continue;
            if (file.isEmpty() || !python_.tryCtypesLoad(result_, file).succeeded)
                return;
        }
    }

    void loadGlobalDependencies() {
        const QString file = join(torch_.folder, "lib/libtorch_global_deps.so");
        const Load first = python_.tryLoad(result_, file, {.mode = {.isGlobal = true}});
        if (first.succeeded) {
            preloadAfterSuccess();
            return;
        }
        const std::vector<Wheel> table = wheelsIn(code_, false);
        if (std::ranges::any_of(table,
                                [&](const Wheel& wheel) { return first.error.contains(wheel.stem); })) {
            for (const Wheel& wheel : table) {
                const QString library = find(wheel);
                if (library.isEmpty()) {
                    result_.loads.push_back(first);
                    failOnLastLoad(result_,
                                   osError(first) +
                                       QString("\nValueError: %1.so.*[0-9] not found in the system path")
                                           .arg(wheel.stem));
                    return;
                }
                if (!python_.ctypesLoad(result_, library, OnFailure::Raise))
                    return;
            }
            python_.tryLoad(result_, file, {.mode = {.isGlobal = true}});
        }
        settleLastLoad(result_, OnFailure::Raise, osError(result_.loads.back()));
    }

    PythonProcess& python_;
    const Build& torch_;
    ImportResult& result_;
    QString code_;
};

} // namespace

void importTorchOnLinux(PythonProcess& python, const Build& torch, ImportResult& result) {
    TorchImport(python, torch, result).run();
}

QString torchKernelsOnLinux(const PythonProcess& python, const Build& torch) {
    // conda keeps it outside the package.
    if (QString loaded = python.loadedLike(u"libtorch_cuda.so"); !loaded.isEmpty())
        return loaded;
    return python.disk().file(join(torch.folder, "lib/libtorch_cuda.so"));
}

} // namespace envscope
