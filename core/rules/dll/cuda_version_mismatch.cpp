#include "core/base/ospath.h"
#include "core/inventory/cudnn.h"
#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/tables.h"
#include "core/rules/cuda_supply.h"
#include "core/rules/evidence.h"
#include "core/rules/gpu_advice.h"
#include "core/rules/rule.h"

#include <ranges>

namespace envscope {
namespace {

/// A copy of another generation.
struct Present {
    QString path;
    /// Of cuDNN or of CUDA, whichever is missing; 0 if it is not known.
    int major = 0;
};

/// A file whose own search path names NVIDIA's wheels is meant to use those, whatever toolkits there are.
bool expectsWheels(const Fault& fault) {
    return std::ranges::any_of(fault.load.order, [](const SearchFolder& folder) {
        return (folder.role == FolderRole::Rpath || folder.role == FolderRole::Runpath) &&
               folder.path.contains(u"/nvidia/");
    });
}

QStringList foldersMeant(const Case& subject, const Fault& fault) {
    const QStringList folders = foldersWithinReach(subject, fault);
    return expectsWheels(fault) ? folders.filter("/nvidia/") : folders;
}

Present otherCudnn(const Case& subject, const Fault& fault) {
    for (const QString& folder : foldersMeant(subject, fault)) {
        for (const QString& stub : cudnnStubsIn(subject.disk(), folder)) {
            if (generationIn(stub) != generationIn(fault.request.name))
                return {stub, generationIn(stub)};
        }
    }
    return {};
}

QString anyGenerationOf(const QString& library, Os os) {
    if (os.isLinux())
        return library.section(".so", 0, 0) + ".so.*";
    return library.section(u'_', 0, 0) + "_*.dll";
}

Present otherCuda(const Case& subject, const Fault& fault) {
    const QString& name = fault.request.name;
    const QString pattern = anyGenerationOf(name, subject.os());
    for (const QString& folder : foldersMeant(subject, fault)) {
        for (const QString& file : subject.disk().files(folder, pattern)) {
            const auto library = cudaLibraryNamed(ospath::name(file));
            if (!ospath::name(file).startsWith(name, Qt::CaseInsensitive))
                return {file, library ? library->cuda.majorVersion() : 0};
        }
    }
    const int wanted = seriesOf(cudaWanted(subject, fault)).majorVersion();
    const std::vector<CudaToolkit>& toolkits = subject.inventory().cudaToolkits;
    const auto isWanted = [&](const CudaToolkit& toolkit) {
        return toolkit.version.majorVersion() == wanted;
    };
    if (toolkits.empty() || expectsWheels(fault) || wanted == 0 || std::ranges::any_of(toolkits, isWanted))
        return {};
    return {toolkits.front().path, toolkits.front().version.majorVersion()};
}

/// Switches to the framework's newest release for that major of CUDA that `fits`.
std::optional<Fix> pairedRelease(const Case& subject, const Build& build, int cuda, const QString& installed,
                                 const std::function<bool(const FrameworkRelease&)>& fits) {
    // Before 11, the minors do not stand in for one another. The table of releases is of Windows' wheels.
    if (cuda < 11 || subject.os().isLinux())
        return std::nullopt;
    const std::vector<FrameworkRelease> releases = frameworkReleases(build.module);
    for (const FrameworkRelease& release : releases | std::views::reverse) {
        if (seriesOf(release.cuda).majorVersion() == cuda && fits(release) &&
            release.hasWheelsFor(subject.environment().python))
            return switchRelease(
                subject, build, release.install,
                Message::tr("That release runs with the %1 that is installed.").arg(as::text(installed)));
    }
    return std::nullopt;
}

std::optional<Fix> releaseForCudnn(const Case& subject, const Build& build, int cudnn) {
    return pairedRelease(
        subject, build, seriesOf(build.cuda).majorVersion(), "cuDNN", [&](const FrameworkRelease& release) {
            return cudnn != 0 && (release.cudnn.isNull() || release.cudnn.majorVersion() == cudnn);
        });
}

std::optional<Fix> releaseForCuda(const Case& subject, const Build& build, int cuda) {
    if (build.module == u"cupy" && cuda >= 11)
        return switchRelease(subject, build, QString("cupy-cuda%1x").arg(cuda), {});
    if (cuda == seriesOf(build.cuda).majorVersion())
        return std::nullopt;
    return pairedRelease(subject, build, cuda, "CUDA", [](const FrameworkRelease&) { return true; });
}

using ReleaseFor = std::optional<Fix> (*)(const Case&, const Build&, int major);

Explanation mismatch(const Case& subject, const Fault& fault, const QString& wanted, const Present& present,
                     ReleaseFor releaseFor) {
    if (present.path.isEmpty())
        return std::nullopt;
    std::vector<Fix> cures = supplyCuda(subject, fault);
    Argument user = as::path(fault.importerName());
    if (const Build* build = subject.buildBehind(fault)) {
        user = as::package(build->module);
        if (const auto fix = releaseFor(subject, *build, present.major))
            cures.insert(cures.begin(), *fix);
    }
    return Diagnosis{
        {.culprit = fault.request.name,
         .title = Message::tr("%1 needs %2, and another generation is installed").arg(user, as::text(wanted)),
         .explanation = Message::tr("It asks for %1, and no copy of that is within reach. There is %2, but "
                                    "one generation cannot stand in for another, even renamed.")
                            .arg(as::path(fault.request.name), as::path(present.path)),
         .fixes = cures},
        cudaCause(subject, fault)};
}

Explanation explainCudaVersionMismatch(const Case& subject, const Fault& fault) {
    if (!needsCudaFromOutside(subject, fault))
        return std::nullopt;
    if (isCudnnName(fault.request.name))
        return mismatch(subject, fault, QString("cuDNN %1").arg(generationIn(fault.request.name)),
                        otherCudnn(subject, fault), releaseForCudnn);
    return mismatch(subject, fault, QString("CUDA " + cudaWanted(subject, fault)).trimmed(),
                    otherCuda(subject, fault), releaseForCuda);
}

} // namespace

extern const Rule cudaVersionMismatchFault{"cuda-version-mismatch", Family::Dll, Systems::Both,
                                           explainCudaVersionMismatch};

} // namespace envscope
