#include "core/knowledge/gpu_fit.h"

#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/tables.h"

#include <QRegularExpression>

#include <algorithm>

namespace envscope {

KernelFit kernelFit(const std::vector<KernelTarget>& kernels, const QString& cuda, int capability,
                    const QVersionNumber& driver) {
    const auto has = [&](bool ptx) {
        return std::ranges::any_of(
            kernels, [&](const KernelTarget& each) { return each.isPtx == ptx && each.serves(capability); });
    };
    if (kernels.empty() || capability == 0)
        return KernelFit::NotKnown;
    if (has(false))
        return KernelFit::Runs;
    if (!has(true))
        return KernelFit::NoKernels;
    const std::optional<CudaRelease> release = cudaRelease(cuda);
    if (release && !driver.isNull() && driver < release->driver)
        return KernelFit::NeedsNewerDriver;
    return KernelFit::Runs;
}

Message describe(const std::vector<KernelTarget>& kernels) {
    QStringList listed;
    int oldestPtx = 0;
    for (const KernelTarget& target : kernels) {
        if (!target.isPtx || target.reach != KernelTarget::Reach::Usual)
            listed.append(capabilityText(target.sm) + target.name().section(QString::number(target.sm), 1));
        else if (oldestPtx == 0)
            oldestPtx = target.sm;
    }
    listed.removeDuplicates();
    Message compiled = Message::verbatim(listed.join(", "));
    if (oldestPtx == 0)
        return compiled;
    const Message ptx = Message::tr("PTX from %1 up").arg(as::version(capabilityText(oldestPtx)));
    return compiled.isEmpty() ? ptx : Message::tr("%1, %2").arg(compiled, ptx);
}

int oldestCapabilityOf(const Build& build) {
    static const std::vector<QJsonObject> rows =
        verifiedRows(readTable("framework_releases")["own_compilers"]);
    const std::optional<CudaRelease> cuda = cudaRelease(build.cuda);
    int oldest = 0;
    for (const QJsonObject& row : rows) {
        if (cuda && row["module"].toString() == build.module &&
            seriesOf(build.version) >= toVersion(row["from"]))
            oldest = std::max(
                {oldest, cuda->oldestCapability, capabilityNumber(row["capability_from"].toString())});
    }
    return oldest;
}

VisibleGpus visibleGpus(std::vector<Gpu> gpus, const std::optional<QString>& visibleDevices,
                        const QString& order) {
    static const QRegularExpression leadingNumber(R"(^\s*\+?(\d{1,4}))");
    if (!visibleDevices)
        return {gpus};
    const bool areAlike = std::ranges::all_of(gpus, [&](const Gpu& gpu) {
        return gpu.name == gpus.front().name && gpu.computeCapability == gpus.front().computeCapability;
    });
    // A scan reads no UUIDs, so it cannot tell which cards they name.
    if (visibleDevices->startsWith(u"GPU-") || visibleDevices->startsWith(u"MIG-"))
        return {gpus, areAlike};

    const bool hasPlaces = std::ranges::none_of(gpus, &QString::isEmpty, &Gpu::busId);
    if (hasPlaces)
        std::ranges::stable_sort(gpus, {}, &Gpu::busId);
    std::vector<Gpu> visible;
    for (const QString& entry : visibleDevices->split(u',')) {
        const auto match = leadingNumber.match(entry);
        if (!match.hasMatch() || match.captured(1).toUInt() >= gpus.size())
            break;
        visible.push_back(gpus[match.captured(1).toUInt()]);
    }
    // Otherwise CUDA counts from the fastest, by a measure of its own.
    if (areAlike || (hasPlaces && order == u"PCI_BUS_ID") || visible.empty() || visible.size() >= gpus.size())
        return {visible};
    return {gpus, false};
}

} // namespace envscope
