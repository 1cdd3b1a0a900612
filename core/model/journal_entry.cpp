#include "core/model/journal_entry.h"

#include <algorithm>

namespace envscope {

bool Entry::runsPrograms() const {
    return std::ranges::find(steps, Step::Kind::Run, &Step::kind) != steps.end();
}

bool Entry::needsReinstall() const {
    return runsPrograms() && !environment.isEmpty() && store.isEmpty();
}

bool Entry::canBeUndone() const {
    // An installer leaves neither steps nor packages to go back to.
    return state != State::RolledBack && state != State::Undone && !isFreed &&
           (!runsPrograms() || !environment.isEmpty());
}

} // namespace envscope
