#pragma once

#include "core/imports/frameworks/installed_torch.h"
#include "core/rules/case.h"

namespace envscope {

inline const InstalledTorch& torchOf(const Case& subject) {
    return subject.frameworkFacts<InstalledTorch>();
}

} // namespace envscope
