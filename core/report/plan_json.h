#pragma once

#include "core/model/build_advice.h"
#include "core/model/install_trial.h"

#include <QJsonObject>

/// The fields are public; docs/json.md describes them.
namespace envscope {

QJsonObject jsonOf(const InstallTrial& trial);
QJsonObject jsonOf(const BuildAdvice& advice);

} // namespace envscope
