#include "core/machine/devices_windows.h"

#include "core/machine/time_limit.h"

#include <windows.h>

#include <cfgmgr32.h>

namespace envscope {
namespace {

std::optional<DeviceStatus> statusOf(const QString& instance) {
    std::wstring id = instance.toStdWString();
    DEVINST device = 0;
    ULONG flags = 0;
    ULONG problem = 0;
    // Without a flag that asks for phantoms, it finds only what is connected.
    CONFIGRET result = CM_Locate_DevNodeW(&device, id.data(), CM_LOCATE_DEVNODE_NORMAL);
    if (result == CR_SUCCESS)
        result = CM_Get_DevNode_Status(&flags, &problem, device, 0);
    if (result == CR_NO_SUCH_DEVNODE)
        return DeviceStatus{.isPresent = false};
    if (result != CR_SUCCESS)
        return std::nullopt;
    return DeviceStatus{.problem = (flags & DN_HAS_PROBLEM) != 0 ? static_cast<int>(problem) : 0};
}

} // namespace

QMap<QString, DeviceStatus> askDeviceManager(const QStringList& instances, Notices& notices) {
    const auto answer = answerWithin(deviceTimeLimit, [instances] {
        QMap<QString, DeviceStatus> statuses;
        for (const QString& instance : instances) {
            if (const std::optional<DeviceStatus> status = statusOf(instance))
                statuses.insert(instance, *status);
        }
        return statuses;
    });
    if (answer)
        return *answer;
    notices.add(
        "cfgmgr32.dll",
        Message::tr("It did not answer in %1 seconds, so the registry's record of the cards was used.")
            .arg(deviceTimeLimit.count()));
    return {};
}

} // namespace envscope
