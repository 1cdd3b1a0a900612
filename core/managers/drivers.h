#pragma once

#include "core/managers/locked_project.h"
#include "core/managers/wheel_installer.h"
#include "core/model/fix.h"

namespace envscope {

/// uv for uv's environments and projects, and pip for any other.
std::unique_ptr<WheelInstaller> wheelInstallerFor(const Machine& machine, const PackageIndex& index,
                                                  const std::optional<LockedProject>& project);

/// A fix that holds the change, and the commands that would make it by hand.
Fix fixFor(const Machine& machine, const PackageIndex& index, const Message& title, PackageChange change);

} // namespace envscope
