#pragma once

#include "core/managers/locked_project.h"

namespace envscope {

/// The variables with which pip uses a Poetry project's sources, with their passwords and certificates.
QMap<QString, QString> pipSettingsFor(const Machine& machine, const LockedProject& project);

} // namespace envscope
