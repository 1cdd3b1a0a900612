#include "core/inventory/linux_driver.h"

#include "core/base/ospath.h"

#include <algorithm>

namespace envscope {
namespace {

QString textOf(const Disk& disk, const QString& folder, const QString& name) {
    return disk.readText(ospath::join(folder, name)).value_or(QString()).trimmed();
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

bool hasNvidiaPciDevice(const Disk& disk) {
    // A container sees the computer's devices, though it was given none of them.
    if (disk.isFile("/.dockerenv") || disk.isFile("/run/.containerenv"))
        return false;
    return disk.isFile(wslDriverFolder + "/libcuda.so.1") ||
           std::ranges::any_of(disk.folders("/sys/bus/pci/devices"), [&](const QString& device) {
               return textOf(disk, device, "vendor") == u"0x10de" &&
                      textOf(disk, device, "class").startsWith(u"0x03");
           });
}

bool isWsl(const Disk& disk) {
    return textOf(disk, "/proc/sys/kernel", "osrelease").contains(u"microsoft", Qt::CaseInsensitive);
}

} // namespace envscope
