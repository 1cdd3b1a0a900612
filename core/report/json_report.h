#pragma once

#include "core/scan_result.h"

#include <QJsonObject>

namespace envscope {

/// The fields are public; docs/json.md describes them.
QJsonObject toJson(const Scan& scan);

} // namespace envscope
