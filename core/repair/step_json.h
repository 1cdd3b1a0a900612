#pragma once

#include "core/model/step.h"

#include <QJsonObject>

namespace envscope {

/// As a journal and a request for an administrator's rights hold it.
QJsonObject toJson(const Step& step);
/// Throws InputError.
Step stepFromJson(const QJsonObject& object);

} // namespace envscope
