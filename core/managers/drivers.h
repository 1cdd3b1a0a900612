#pragma once

#include "core/fixes/fix.h"
#include "core/managers/locked_project.h"
#include "core/managers/wheel_installer.h"

namespace envscope {

/// uv for uv's environments and projects, and pip for any other.
std::unique_ptr<WheelInstaller> wheelInstallerFor(const Machine& machine, const PackageIndex& index,
                                                  const std::optional<LockedProject>& project);

/// A fix that holds the change, and the commands that would make it by hand.
Fix fixFor(const Machine& machine, const PackageIndex& index, const QString& title, PackageChange change);

} // namespace envscope
