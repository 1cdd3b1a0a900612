#include "core/inventory/linux_driver.h"

#include "core/base/ospath.h"

#include <algorithm>

namespace envscope {
namespace {

QString textOf(const Disk& disk, const QString& folder, const QString& name) {
    return disk.readText(ospath::join(folder, name)).value_or(QString()).trimmed();
}

bool isContainer(const Disk& disk) {
    return disk.isFile("/.dockerenv") || disk.isFile("/run/.containerenv");
}

/// From the list of PCI ids that `lspci` uses, where that is installed. The ids have four digits.
QString nameOfDevice(const Disk& disk, const QString& vendor, const QString& device) {
    for (const char* file : {"/usr/share/misc/pci.ids", "/usr/share/hwdata/pci.ids"}) {
        const MappedFile list = disk.map(file).value.value_or(MappedFile());
        const std::string_view text(list.bytes.data(), static_cast<size_t>(list.bytes.size()));
        const size_t row =
            text.find("\n\t" + device.toStdString() + "  ", text.find('\n' + vendor.toStdString() + "  "));
        if (row != std::string_view::npos)
            return QString::fromStdString(std::string(text.substr(row, text.find('\n', row + 1) - row)))
                .mid(6)
                .trimmed();
    }
    return {};
}

/// AMD's compute driver gives 110001 for gfx1101.
QString targetOfDevice(const Disk& disk, const QString& device) {
    for (const QString& node : disk.folders("/sys/class/kfd/kfd/topology/nodes")) {
        const QStringList words = textOf(disk, node, "properties").simplified().split(u' ');
        const auto valueOf = [&](const char* name) { return words.value(words.indexOf(name) + 1).toInt(); };
        if (const int version = valueOf("gfx_target_version");
            version != 0 && valueOf("device_id") == device.toInt(nullptr, 16))
            return QString::asprintf("gfx%d%x%x", version / 10000, version / 100 % 100, version % 100);
    }
    return {};
}

} // namespace

std::optional<NvidiaDriver> readKernelDriver(const Disk& disk) {
    NvidiaDriver driver{.version = textOf(disk, "/sys/module/nvidia", "version"), .source = "kernel"};
    if (driver.version.isEmpty())
        return std::nullopt;
    for (const QString& card : disk.folders("/proc/driver/nvidia/gpus"))
        driver.gpus.push_back(
            {textOf(disk, card, "information").section("Model:", 1).section(u'\n', 0, 0).trimmed()});
    return driver;
}

std::vector<Card> findLinuxCards(const Disk& disk) {
    static const QMap<QString, std::pair<Vendor, QStringList>> makers{
        {"10de", {Vendor::Nvidia, {"nvidia"}}},
        {"1002", {Vendor::Amd, {"amdgpu", "radeon"}}},
        {"8086", {Vendor::Intel, {"i915", "xe"}}}};
    std::vector<Card> cards;
    // A container sees the computer's devices, though it was given none of them.
    for (const QString& folder : isContainer(disk) ? QStringList() : disk.folders("/sys/bus/pci/devices")) {
        const QString vendor = textOf(disk, folder, "vendor").mid(2);
        if (!makers.contains(vendor) || !textOf(disk, folder, "class").startsWith(u"0x03"))
            continue;
        const auto [maker, drivers] = makers[vendor];
        const QString device = textOf(disk, folder, "device").mid(2);
        const QString driver = textOf(disk, folder, "uevent").section("DRIVER=", 1).section(u'\n', 0, 0);
        cards.push_back({.vendor = maker,
                         .name = nameOfDevice(disk, vendor, device),
                         .driver = driver,
                         .state = drivers.contains(driver) ? CardState::Working : CardState::NoDriver,
                         .target = maker == Vendor::Amd ? targetOfDevice(disk, device) : QString()});
    }
    return cards;
}

bool hasCardThroughWsl(const Disk& disk) {
    return !isContainer(disk) && disk.isFile(wslDriverFolder + "/libcuda.so.1");
}

bool isWsl(const Disk& disk) {
    return textOf(disk, "/proc/sys/kernel", "osrelease").contains(u"microsoft", Qt::CaseInsensitive);
}

} // namespace envscope
