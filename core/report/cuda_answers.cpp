#include "core/report/cuda_answers.h"

#include "core/base/ospath.h"
#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/tables.h"
#include "core/report/text.h"

#include <algorithm>

namespace envscope::wording {
namespace {

/// The first that is built for CUDA, or else the first; null if no import reached a framework.
const Build* leadingBuildOf(const EnvironmentReport& report) {
    const Build* leading = nullptr;
    for (const ImportResult& import : report.imports) {
        for (const Build& build : import.builds) {
            if (leading == nullptr || (leading->cuda.isEmpty() && !build.cuda.isEmpty()))
                leading = &build;
        }
    }
    return leading;
}

/// Where the imports and their first GPU calls get CUDA's libraries.
struct Supply {
    QString missing;
    const CudaToolkit* toolkit = nullptr;
    /// A file from anywhere else.
    QString other;
};

Supply supplyOf(const EnvironmentReport& report, const Inventory& inventory) {
    Supply supply;
    const auto note = [&](const Load& load, const Request& request) {
        const auto toolkit = std::ranges::find_if(inventory.cudaToolkits, [&](const CudaToolkit& each) {
            return ospath::isInside(request.path, each.path) &&
                   !ospath::isInside(request.path, report.environment.path);
        });
        if (request.problem == Problem::Missing && load.doesHarm())
            supply.missing = request.name;
        else if (toolkit != inventory.cudaToolkits.end() && load.succeeded)
            supply.toolkit = &*toolkit;
        else if (!request.path.isEmpty() && load.succeeded)
            supply.other = request.path;
    };
    for (const ImportResult& import : report.imports) {
        for (const Load& load : import.loads) {
            for (const Request& request : load.requests) {
                if (ospath::matchesAny(request.name, {u"cu*", u"libcu*"}) && isCudaLibraryName(request.name))
                    note(load, request);
            }
        }
    }
    return supply;
}

QString needOfToolkit(const EnvironmentReport& report, const Inventory& inventory, const Build& build) {
    if (inventory.lacksNvidiaCard())
        return Text::tr("No. CUDA works only with NVIDIA's cards, and this computer has none.");
    if (build.cuda.isEmpty())
        return Text::tr("No. This %1 is not built for CUDA, and no toolkit would change that: only another "
                        "build of it would.")
            .arg(build.module);
    const Supply supply = supplyOf(report, inventory);
    if (!supply.missing.isEmpty())
        return Text::tr("Not always. %1 is not found, and the toolkit is only one way to get it: the finding "
                        "about it gives the smallest.")
            .arg(supply.missing);
    if (supply.toolkit != nullptr)
        return Text::tr("You have it, and this environment needs it: it loads CUDA's libraries from %1.")
            .arg(supply.toolkit->path);
    if (!supply.other.isEmpty())
        return Text::tr("No. This environment loads CUDA's libraries from %1, and needs only NVIDIA's "
                        "driver. The toolkit is for compiling CUDA code.")
            .arg(ospath::parent(supply.other));
    if (build.module == u"torch")
        return Text::tr("No. torch's builds bring their own CUDA, and need only NVIDIA's driver. The toolkit "
                        "is for compiling CUDA code.");
    return Text::tr("The scan cannot tell, since it did not see %1 load CUDA's libraries.").arg(build.module);
}

QString versionOfSmi(const Inventory& inventory) {
    const QVersionNumber driver = inventory.driverVersion();
    const QVersionNumber newest = newestCudaOfDriver(driver);
    if (newest.isNull())
        return Text::tr(
            "nvidia-smi shows the newest CUDA that the driver can run, and nothing that is installed.");
    // A branch of the driver that came with no toolkit shows a number of its own.
    const bool isExact = Inventory::branchOf(driver) ==
                         Inventory::branchOf(cudaRelease(newest.toString()).value_or(CudaRelease()).driver);
    return Text::tr(
               "nvidia-smi shows %1: the newest CUDA that the driver can run, and nothing that is installed.")
        .arg(isExact ? newest.toString() : Text::tr("%1 or later").arg(newest.toString()));
}

QStringList threeVersions(const Inventory& inventory, const Build& build) {
    QStringList lines{versionOfSmi(inventory)};
    const auto toolkit = std::ranges::find(inventory.cudaToolkits, true, &CudaToolkit::isFirstOnPath);
    if (toolkit == inventory.cudaToolkits.end())
        lines.append(Text::tr("nvcc would show the toolkit that is first on PATH, and there is none."));
    else
        lines.append(Text::tr("nvcc shows %1: the toolkit that is first on PATH, in %2.")
                         .arg(seriesOf(toolkit->version.toString()).toString(), toolkit->path));
    if (build.cuda.isEmpty())
        return lines << Text::tr("%1 shows none, since this build has no CUDA.").arg(build.module);
    lines.append(Text::tr("%1 shows %2: the CUDA that it was built with.").arg(build.module, build.cuda));
    const QVersionNumber minimum = minimumDriverFor(build.cuda);
    if (minimum.isNull() || inventory.driverVersion().isNull())
        return lines;
    if (inventory.driverVersion() < minimum)
        return lines << Text::tr("They need not be equal, but this driver is too old for that build.");
    return lines << Text::tr(
               "They need not be equal. The driver only has to be new enough for that build, and it is.");
}

QString partOf(const QString& name, const QString& place) {
    return Text::tr("%1: %2").arg(name, place.isEmpty() ? Text::tr("not found") : place);
}

QStringList partsOf(const Toolchain& toolchain, const Inventory& inventory) {
    const bool isHidden = !toolchain.compiler.isEmpty() && !toolchain.isCompilerOnPath;
    QStringList lines{partOf(Text::tr("Compiler"),
                             withRemark(toolchain.compiler, isHidden ? Text::tr("not on PATH") : QString())),
                      partOf("Python.h", toolchain.pythonHeader)};
    if (!inventory.os.isLinux())
        lines << partOf(Text::tr("Python's libs"), toolchain.pythonLibrary)
              << partOf("Windows SDK", toolchain.sdk);
    if (!inventory.lacksNvidiaCard())
        lines << partOf(Text::tr("nvcc, for extensions"), toolchain.nvcc)
              << partOf(Text::tr("Triton, for torch.compile on the GPU"), toolchain.triton);
    return lines;
}

} // namespace

std::vector<Section> cudaAnswersOf(const EnvironmentReport& report, const Inventory& inventory) {
    const Build* build = leadingBuildOf(report);
    if (build == nullptr ||
        (build->cuda.isEmpty() && !inventory.hasNvidiaCard && inventory.cudaToolkits.empty()))
        return {};
    std::vector<Section> answers{
        {Text::tr("Do I need to install the CUDA toolkit?"), {needOfToolkit(report, inventory, *build)}}};
    if (inventory.hasNvidiaCard)
        answers.push_back(
            {Text::tr("Why do nvidia-smi, nvcc and %1 show different versions?").arg(build->module),
             threeVersions(inventory, *build)});
    if (report.toolchain)
        answers.push_back({Text::tr("What would it compile with?"), partsOf(*report.toolchain, inventory)});
    return answers;
}

} // namespace envscope::wording
