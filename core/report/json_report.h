#pragma once

#include "core/explain/explain.h"

#include <QJsonObject>

namespace envscope {

/// The fields are public; docs/json.md describes them.
QJsonObject toJson(const Scan& scan);
QJsonObject toJson(const Answer& answer);

} // namespace envscope
