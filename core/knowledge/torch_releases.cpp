#include "core/knowledge/torch_releases.h"

#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/tables.h"

#include <QJsonArray>

#include <algorithm>

namespace envscope {
namespace {

TorchWheel wheelOf(const QJsonObject& row) {
    return {row["tag"].toString(), row["cuda"].toString(), kernelsOf(row)};
}

std::vector<TorchRelease> readReleases() {
    std::vector<TorchRelease> releases;
    for (const QJsonObject& row : verifiedRows(readTable("torch_releases")["releases"])) {
        TorchRelease release{{}, toVersion(row["python_from"]), toVersion(row["python_to"])};
        for (const QString& name :
             QStringList{"torch", "torchvision", "torchaudio", "torchcodec", "xformers"}) {
            if (row.contains(name))
                release.versions.insert(name, row[name].toString());
        }
        std::ranges::transform(verifiedRows(row["builds"]), std::back_inserter(release.wheels), wheelOf);
        releases.push_back(std::move(release));
    }
    return releases;
}

/// The table is of Windows' wheels. From CUDA 12.8, Linux's left out the older cards sooner.
bool isSameOnLinux(const TorchWheel& wheel, int capability) {
    return capability >= 75 || QVersionNumber::fromString(wheel.cuda) < QVersionNumber(12, 8);
}

bool runsOn(const TorchWheel& wheel, int capability, const QVersionNumber& driver) {
    const QVersionNumber minimum = minimumDriverFor(wheel.cuda);
    // A card that only an old release's PTX serves would wait many minutes for its kernels to compile.
    const bool hasCubin = std::ranges::any_of(wheel.kernels, [&](const KernelTarget& target) {
        return !target.isPtx && target.serves(capability);
    });
    if (!hasCubin)
        return false;
    if (driver.isNull())
        return canHaveDriver(capability, minimum);
    return driver >= minimum;
}

} // namespace

std::vector<KernelTarget> kernelsOf(const QJsonObject& row) {
    std::vector<KernelTarget> kernels;
    for (const bool isPtx : {false, true}) {
        const QJsonArray capabilities = row[isPtx ? "ptx" : "cubins"].toArray();
        for (const auto& capability : capabilities)
            kernels.push_back({capability.toInt(), isPtx});
    }
    return kernels;
}

const std::vector<TorchRelease>& torchReleases() {
    static const std::vector<TorchRelease> releases = readReleases();
    return releases;
}

QVersionNumber tritonFor(const QString& torchVersion) {
    static const QJsonObject byTorch = readTable("torch_releases")["triton"].toObject();
    return toVersion(byTorch[seriesOf(torchVersion).toString()]);
}

const TorchRelease* torchReleaseLike(const QString& version) {
    const auto found = std::ranges::find(torchReleases(), seriesOf(version),
                                         [](const TorchRelease& each) { return seriesOf(each.torch()); });
    return found == torchReleases().end() ? nullptr : &*found;
}

std::optional<TorchChoice> newestTorchFor(const std::vector<int>& capabilities, const QVersionNumber& driver,
                                          const QVersionNumber& python, Os os, const TorchRelease* only) {
    const QVersionNumber series = seriesOf(python.toString());
    std::optional<TorchChoice> newest;
    for (const TorchRelease& release : torchReleases()) {
        if ((only != nullptr && &release != only) ||
            (!python.isNull() && (series < release.pythonFrom || series > release.pythonTo)))
            continue;
        for (const TorchWheel& wheel : release.wheels) {
            // A CUDA later than the driver's own runs, but cannot compile PTX.
            const auto cuda = cudaRelease(wheel.cuda);
            const bool isAhead = !driver.isNull() && cuda && driver < cuda->driver;
            const bool hasBetter = isAhead && newest && newest->release == &release;
            if (!hasBetter && std::ranges::all_of(capabilities, [&](int each) {
                    return runsOn(wheel, each, driver) && (!os.isLinux() || isSameOnLinux(wheel, each));
                }))
                newest = {&release, &wheel};
        }
    }
    return newest;
}

} // namespace envscope
