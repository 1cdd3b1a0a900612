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

Present otherCuda(const Case& subject, const Fault& fault) {
    const QString& name = fault.request.name;
    const QString pattern = subject.os().isLinux() ? QString(name.section(".so", 0, 0) + ".so.*")
                                                   : QString(name.section(u'_', 0, 0) + "_*.dll");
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

/// The newest release of the framework that is built for what is there.
std::optional<Fix> pairing(const Case& subject, const Fault& fault, const Present& present) {
    const Build* build = subject.buildBehind(fault);
    // The table of releases is of Windows' wheels.
    if (build == nullptr || present.major == 0 || (subject.os().isLinux() && build->module != u"cupy"))
        return std::nullopt;
    const bool isCudnn = isCudnnName(fault.request.name);
    const int cuda = isCudnn ? seriesOf(build->cuda).majorVersion() : present.major;
    if (build->module == u"cupy" && !isCudnn && cuda >= 11)
        return switchRelease(subject, *build, QString("cupy-cuda%1x").arg(cuda), {});
    const std::vector<FrameworkRelease> releases = frameworkReleases(build->module);
    for (const FrameworkRelease& release : releases | std::views::reverse) {
        // Before 11, the minors do not stand in for one another.
        const bool fits = seriesOf(release.cuda).majorVersion() == cuda && cuda >= 11 &&
                          (isCudnn ? release.cudnn.isNull() || release.cudnn.majorVersion() == present.major
                                   : cuda != seriesOf(build->cuda).majorVersion());
        if (fits && release.hasWheelsFor(subject.environment().python))
            return switchRelease(subject, *build, release.install,
                                 Message::tr("That release runs with the %1 that is installed.")
                                     .arg(as::text(isCudnn ? "cuDNN" : "CUDA")));
    }
    return std::nullopt;
}

Explanation explainCudaVersionMismatch(const Case& subject, const Fault& fault) {
    if (!needsCudaFromOutside(subject, fault))
        return std::nullopt;
    const QString& name = fault.request.name;
    const bool isCudnn = isCudnnName(name);
    const Present present = isCudnn ? otherCudnn(subject, fault) : otherCuda(subject, fault);
    if (present.path.isEmpty())
        return std::nullopt;

    const Build* build = subject.buildBehind(fault);
    const QString wanted = isCudnn ? QString("cuDNN %1").arg(generationIn(name))
                                   : QString("CUDA " + cudaWanted(subject, fault)).trimmed();
    Finding finding{
        .culprit = name,
        .title =
            Message::tr("%1 needs %2, and another generation is installed")
                .arg(as::package(build != nullptr ? build->module : fault.importerName()), as::text(wanted)),
        .explanation =
            Message::tr("It asks for %1, and no copy of that is within reach. There is %2, but one "
                        "generation cannot stand in for another, even renamed.")
                .arg(as::path(name), as::path(present.path)),
        .fixes = supplyCuda(subject, fault)};
    if (const auto fix = pairing(subject, fault, present))
        finding.fixes.insert(finding.fixes.begin(), *fix);
    return Diagnosis{finding, cudaCause(subject, fault)};
}

} // namespace

extern const Rule cudaVersionMismatchFault{"cuda-version-mismatch", Family::Dll, Systems::Both,
                                           explainCudaVersionMismatch};

} // namespace envscope
