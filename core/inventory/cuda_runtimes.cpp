#include "core/inventory/cuda_runtimes.h"

#include "core/base/ospath.h"
#include "core/inventory/cuda_toolkits.h"
#include "core/inventory/toolkit_layout.h"
#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/tables.h"

#include <algorithm>

namespace envscope {
namespace {

using ospath::join;

struct Collector {
    const Disk& disk;
    const Binaries& binaries;
    const Environment* environment = nullptr;
    std::vector<LibraryCopy> found;
    QStringList identities;

    /// The file's name gives only the major, so its own version or its package's is better where that fits.
    QVersionNumber versionOf(const QString& file, CopySource source, const QVersionNumber& ofToolkit) const {
        const std::optional<CudaLibrary> named = cudaLibraryNamed(ospath::name(file));
        QVersionNumber major = named ? QVersionNumber(named->cuda.majorVersion()) : QVersionNumber();
        QList<QVersionNumber> stated{ToolkitLayout::of(disk.os()).version(binaries.open(file)->version(), {}),
                                     ofToolkit};
        for (const Package& package :
             environment != nullptr ? environment->packages : std::vector<Package>()) {
            if (package.isConda == (source == CopySource::Conda) &&
                ospath::matchesAny(package.name, {u"nvidia-cuda-runtime*", u"cuda-cudart", u"cudatoolkit"}))
                stated.append(seriesOf(package.version));
        }
        for (const QVersionNumber& version : std::as_const(stated)) {
            if (version.segmentCount() >= 2 && major.isPrefixOf(version))
                return seriesOf(version.toString());
        }
        return major;
    }

    void add(const QStringList& folders, CopySource source, const QVersionNumber& ofToolkit = {}) {
        for (const QString& folder : folders) {
            for (const QString& file : disk.files(folder, disk.os().libraryName("cudart", "*"))) {
                // The shortest of a library's names comes first, and is the one that is asked for.
                const QString identity = disk.os().isLinux() ? disk.realPath(file) : ospath::key(file);
                if (identities.contains(identity))
                    continue;
                identities.append(identity);
                found.push_back({versionOf(file, source, ofToolkit), file, source,
                                 environment != nullptr ? environment->path : QString()});
            }
        }
    }
};

} // namespace

std::vector<LibraryCopy> findMachineCudaRuntimes(const Machine& machine, const Binaries& binaries,
                                                 const std::vector<CudaToolkit>& toolkits) {
    Collector collector{machine.disk(), binaries};
    for (const CudaToolkit& toolkit : toolkits)
        collector.add(toolkitDllFolders(toolkit.path), CopySource::Toolkit, toolkit.version);
    collector.add({machine.system32()}, CopySource::Loose);
    collector.add(ospath::splitList(machine.variable(machine.os().libraryVariable())), CopySource::Loose);
    return collector.found;
}

std::vector<LibraryCopy> findEnvironmentCudaRuntimes(const Disk& disk, const Binaries& binaries,
                                                     const Environment& environment) {
    Collector collector{disk, binaries, &environment};
    const bool isCondas = environment.baseIsConda && !environment.isVirtual();
    const QString& prefix = environment.prefix();
    if (prefix != u"/usr")
        collector.add(toolkitDllFolders(join(prefix, "Library"))
                          << join(prefix, environment.os().libraryFolder()),
                      isCondas ? CopySource::Conda : CopySource::Loose);
    collector.add(nvidiaWheelFolders(disk, environment), CopySource::Wheel);
    const bool torchIsCondas = std::ranges::any_of(
        environment.packages, [](const Package& each) { return each.isConda && each.name == u"pytorch"; });
    for (const QString& site : environment.modulePath)
        collector.add({join(site, "torch/lib")}, torchIsCondas ? CopySource::Conda : CopySource::Wheel);
    return collector.found;
}

} // namespace envscope
