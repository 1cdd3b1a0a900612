#pragma once

#include "core/machine/machine.h"

namespace envscope {

/// As `Machine::askDevices`. A device manager that hangs becomes a notice.
QMap<QString, DeviceStatus> askDeviceManager(const QStringList& instances, Notices& notices);

} // namespace envscope
