#pragma once

#include "core/repair/workshop.h"

namespace envscope {

/// The option with which either program is started again as an administrator.
inline constexpr QStringView elevatedOption = u"--elevated=";

/// Has those steps made behind one prompt. Throws InputError if it is refused, or if they fail.
void makeAsAdministrator(const Workshop& workshop, const std::vector<Step>& steps);

/// Throws InputError unless a step is one of the few that an administrator's rights are lent to: moving a DLL
/// that is not Windows' own to or from EnvScope's folder, writing or removing one of EnvScope's own `.pth`
/// files, or changing a variable that loading depends on. No request can run a program.
void checkElevatedStep(const Step& step);

/// The elevated side: checks the whole request, then makes its steps. Returns the exit status.
int serveElevatedRequest(const MachineOpener& opener, const QString& argument,
                         const Toolbox& toolbox = realToolbox());

} // namespace envscope
