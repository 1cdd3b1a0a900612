#include "core/inventory/nvidia_driver.h"

#include "core/base/ospath.h"
#include "core/inventory/linux_driver.h"
#include "core/knowledge/cuda_tables.h"

#include <QVersionNumber>

#include <algorithm>

namespace envscope {
namespace {

/// Windows' 32.0.15.6094 is NVIDIA's 560.94.
QString nvidiaVersionOf(const QString& windowsVersion) {
    const QVersionNumber version = QVersionNumber::fromString(windowsVersion);
    if (version.segmentCount() != 4)
        return {};
    return QString("%1%2")
        .arg(version.segmentAt(2))
        .arg(version.segmentAt(3), 4, 10, QChar(u'0'))
        .right(5)
        .insert(3, u'.');
}

std::optional<NvidiaDriver> readDisplayClass(const Machine& machine) {
    NvidiaDriver driver{.source = "registry"};
    for (const QString& key : machine.registrySubkeys(
             R"(HKLM\SYSTEM\CurrentControlSet\Control\Class\{4d36e968-e325-11ce-bfc1-08002be10318})")) {
        const QVariantMap values = machine.registryValues(key);
        const auto text = [&](const QString& name) { return values.value(name.toLower()).toString(); };
        // With Microsoft's basic driver the device is NVIDIA's but the version is not.
        QString provider = text("ProviderName");
        if (provider.isEmpty())
            provider = text("DriverDesc");
        if (!provider.startsWith(u"NVIDIA", Qt::CaseInsensitive))
            continue;
        const qint64 bytes = text("HardwareInformation.qwMemorySize").toLongLong();
        driver.gpus.push_back({.name = text("DriverDesc"), .memoryMib = bytes / (qint64{1024} * 1024)});
        // A removed card leaves its key behind, with an older driver.
        const QString version = nvidiaVersionOf(text("DriverVersion"));
        if (QVersionNumber::fromString(version) > QVersionNumber::fromString(driver.version))
            driver.version = version;
    }
    if (driver.gpus.empty())
        return std::nullopt;
    return driver;
}

} // namespace

std::optional<NvidiaDriver> findNvidiaDriver(const Machine& machine) {
    auto driver = machine.askNvml();
    if (!driver)
        driver = machine.os().isLinux() ? readKernelDriver(machine.disk()) : readDisplayClass(machine);
    if (!driver)
        return driver;
    for (Gpu& gpu : driver->gpus) {
        if (gpu.computeCapability.isEmpty())
            gpu.computeCapability = capabilityOfModel(gpu.name);
    }
    return driver;
}

bool hasSeenNvidiaCard(const Machine& machine) {
    if (machine.os().isLinux())
        return hasNvidiaPciDevice(machine.disk());
    return std::ranges::any_of(
        machine.registrySubkeys(R"(HKLM\SYSTEM\CurrentControlSet\Enum\PCI)"),
        [](const QString& key) { return ospath::matches(ospath::name(key), u"VEN_10DE*"); });
}

} // namespace envscope
