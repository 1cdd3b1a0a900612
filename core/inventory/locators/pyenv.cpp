#include "core/inventory/locators/locators.h"

namespace envscope {

Candidates locatePyenv(const Machine& machine) {
    const QString usual = machine.os().isLinux() ? ".pyenv/versions" : ".pyenv/pyenv-win/versions";
    return childrenOf(machine.disk(),
                      {machine.below("PYENV_ROOT", "versions"), machine.below("PYENV", "versions"),
                       machine.below("USERPROFILE", usual)},
                      EnvironmentKind::Pyenv);
}

} // namespace envscope
