#include "core/report/inventory_wording.h"

#include "core/base/ospath.h"
#include "core/model/gpu_use.h"
#include "core/model/names.h"
#include "core/report/text.h"
#include "core/report/wording.h"

#include <algorithm>

namespace envscope::wording {
namespace {

using Rows = std::vector<InventoryRow>;

QString titleOf(const NvidiaDriver& driver, Os os) {
    if (driver.source == u"nvml")
        return Text::tr("Driver %1").arg(driver.version);
    if (os.isLinux())
        return Text::tr("Driver %1, as the kernel says").arg(driver.version);
    return Text::tr("Driver %1, as the registry says").arg(driver.version);
}

QString detailsOf(const Gpu& gpu) {
    QStringList details;
    if (!gpu.computeCapability.isEmpty())
        details.append(Text::tr("compute capability %1").arg(gpu.computeCapability));
    if (gpu.memoryMib > 0)
        details.append(Text::tr("%1 MiB").arg(gpu.memoryMib));
    if (gpu.usedMemoryMib > 0)
        details.append(Text::tr("%1 MiB in use").arg(gpu.usedMemoryMib));
    return details.join(", ");
}

QString stateOf(const Card& card) {
    switch (card.state) {
    case CardState::NoDriver: return Text::tr("no driver");
    case CardState::Disabled: return Text::tr("disabled");
    case CardState::Stopped: return Text::tr("stopped, with code %1").arg(card.problem);
    case CardState::Absent: return Text::tr("not connected");
    case CardState::Working: break;
    }
    return withRemark(card.driver.isEmpty() ? Text::tr("working") : Text::tr("driver %1").arg(card.driver),
                      card.target);
}

Rows otherCardRows(const std::vector<Card>& cards) {
    Rows rows;
    for (const Card& card : cards) {
        if (card.vendor != Vendor::Nvidia)
            rows.push_back({nameOfCard(card), stateOf(card)});
    }
    return rows;
}

Rows nvidiaRows(const Inventory& inventory) {
    Rows rows;
    if (inventory.nvidia) {
        const NvidiaDriver& driver = *inventory.nvidia;
        rows.push_back(
            {titleOf(driver, inventory.os).simplified(), inventory.driverDll, inventory.driverDll});
        for (const Gpu& gpu : driver.gpus)
            rows.push_back({gpu.name, detailsOf(gpu)});
    }
    for (const Card& card : inventory.cards) {
        if (card.vendor != Vendor::Nvidia || card.works())
            continue;
        std::erase_if(rows, [&](const InventoryRow& row) {
            return row.what == card.name && !card.name.isEmpty() &&
                   inventory.nvidia.value_or(NvidiaDriver()).source != u"nvml";
        });
        rows.push_back({nameOfCard(card), stateOf(card)});
    }
    if (rows.empty() && inventory.hasNvidiaCard)
        rows.push_back({Text::tr("An NVIDIA card"), Text::tr("no driver")});
    if (inventory.nvmlError != 0)
        rows.push_back({"NVML", Text::tr("fails with code %1").arg(inventory.nvmlError)});
    return rows;
}

/// For things that have only a version and a path.
template <typename Item>
Rows versionRows(const std::vector<Item>& items) {
    Rows rows;
    rows.reserve(items.size());
    for (const Item& item : items)
        rows.push_back({versionOf(item.version), item.path, item.path});
    return rows;
}

Rows copyRows(const std::vector<LibraryCopy>& copies) {
    Rows rows;
    rows.reserve(copies.size());
    for (const LibraryCopy& copy : copies)
        rows.push_back(
            {withRemark(versionOf(copy.version), nameOf(copy.source)), copy.path, copy.path, copy.loadedBy});
    return rows;
}

Rows redistributableRows(const std::vector<MsvcRedistributable>& redistributables) {
    Rows rows;
    rows.reserve(redistributables.size());
    for (const MsvcRedistributable& each : redistributables)
        rows.push_back(
            {versionOf(each.version) + u' ' + each.architecture, Text::tr("as the registry says")});
    return rows;
}

QString firstAndMore(const QStringList& paths) {
    if (paths.size() == 1)
        return paths.first();
    return Text::tr("%1 and %2 more").arg(paths.first(), QString::number(paths.size() - 1));
}

/// One row for the runtime DLLs of one version in one folder.
Rows runtimeRows(const std::vector<MsvcRuntime>& runtimes) {
    struct Group {
        QString version;
        QString folder;
        QStringList paths;
    };
    std::vector<Group> groups;
    for (const MsvcRuntime& runtime : runtimes) {
        const QString version = versionOf(runtime.version) + u' ' + nameOf(runtime.architecture);
        const QString folder = ospath::parent(runtime.path);
        const auto known = std::ranges::find_if(
            groups, [&](const Group& group) { return group.version == version && group.folder == folder; });
        if (known == groups.end())
            groups.push_back({version, folder, {runtime.path}});
        else
            known->paths.append(runtime.path);
    }
    Rows rows;
    rows.reserve(groups.size());
    for (const Group& group : groups)
        rows.push_back({group.version, firstAndMore(group.paths), group.paths.first()});
    return rows;
}

Rows wslRows(const std::vector<WslDistribution>& distributions) {
    Rows rows{{Text::tr("Install EnvScope in one, run this there, and open the file here"),
               "envscope-cli scan --output scan.json"}};
    for (const WslDistribution& each : distributions) {
        if (each.version == 1)
            rows.push_back({each.name, Text::tr("WSL 1, which cannot use a GPU")});
        else
            rows.push_back({each.name, Text::tr("WSL 2")});
    }
    return rows;
}

} // namespace

QString InventoryRow::whereWithUsers() const {
    return users.isEmpty() ? where : Text::tr("%1, loaded by %2").arg(where, firstAndMore(users));
}

QString nameOfCard(const Card& card) {
    return card.name.isEmpty() ? Text::tr("An %1 card").arg(makerOf(card.vendor)) : card.name;
}

std::vector<InventoryGroup> groupsOf(const Inventory& inventory) {
    std::vector<InventoryGroup> groups{{Text::tr("NVIDIA driver and GPUs"), nvidiaRows(inventory)}};
    if (const Rows others = otherCardRows(inventory.cards); !others.empty())
        groups.push_back({Text::tr("Other cards"), others});
    groups.push_back({Text::tr("CUDA toolkits"), versionRows(inventory.cudaToolkits)});
    if (!inventory.cudaRuntimes.empty())
        groups.push_back({Text::tr("CUDA runtimes"), copyRows(inventory.cudaRuntimes)});
    groups.push_back({Text::tr("cuDNN"), copyRows(inventory.cudnn)});
    if (!inventory.os.isLinux()) {
        groups.push_back(
            {Text::tr("Visual C++ redistributables"), redistributableRows(inventory.msvcRedistributables)});
        groups.push_back({Text::tr("Visual C++ runtime DLLs"), runtimeRows(inventory.msvcRuntimes)});
        groups.push_back({Text::tr("Visual C++ compilers"), versionRows(inventory.msvcToolsets)});
    }
    if (!inventory.wsl.empty())
        groups.push_back(
            {Text::tr("WSL distributions, which are not scanned from here"), wslRows(inventory.wsl)});
    return groups;
}

} // namespace envscope::wording
