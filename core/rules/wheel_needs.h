#pragma once

#include "core/rules/case.h"

namespace envscope {

/// Which Python, torch, CUDA and cards the wheel that holds `file` was built for, and which of those differ
/// here. It is empty unless the wheel says which torch.
Message needsOfWheel(const Case& subject, const QString& file);

} // namespace envscope
