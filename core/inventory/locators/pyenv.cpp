#include "core/inventory/locators/locators.h"

namespace envscope {

Candidates locatePyenv(const Machine& machine) {
    return childrenOf(machine.disk(),
                      {machine.below("PYENV_ROOT", "versions"), machine.below("PYENV", "versions"),
                       machine.below("USERPROFILE", machine.os().isLinux() ? ".pyenv/versions"
                                                                           : R"(.pyenv\pyenv-win\versions)")},
                      EnvironmentKind::Pyenv);
}

} // namespace envscope
