#pragma once

#include "core/scan/pasted/pasted_error.h"
#include "core/scan/scan.h"

namespace envscope {

/// The request's environments and modules, if it has any, override what the message says. Throws InputError.
Answer explainError(const Machine& machine, const QString& text, ScanRequest request,
                    const std::atomic_bool& cancelled = false);

} // namespace envscope
