#pragma once

#include "core/explain/pasted_error.h"
#include "core/scan.h"

namespace envscope {

enum class AnswerKind {
    CauseFound,
    /// The environment is here, and nothing in it explains the message.
    NoCauseFound,
    /// The message names an environment that this machine does not have.
    NotOnThisMachine,
    /// The message does not say which environment it came from.
    NoEnvironmentNamed,
};

struct UsualCause {
    QString rule;
    QString text;
};

struct Answer {
    AnswerKind kind = AnswerKind::NoEnvironmentNamed;
    PastedError error;
    QString summary;
    /// Empty when the cause was found.
    std::vector<UsualCause> usualCauses;
    /// With that one environment, or none.
    Scan scan;
};

/// The request's environments and modules, if it has any, override what the message says. Throws InputError.
Answer explainError(const Machine& machine, const QString& text, ScanRequest request,
                    const std::atomic_bool& cancelled = false);

} // namespace envscope
