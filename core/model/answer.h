#pragma once

#include "core/model/scan.h"

namespace envscope {

/// What a traceback says, going by codes and paths alone, since its words may be in any language.
struct PastedError {
    static constexpr qsizetype maxLength = qsizetype{1} << 20;

    /// 0 if it states none.
    int winerror = 0;
    /// The last DLL or extension that it names.
    QString dll;
    /// The `site-packages` in which it failed. It may start with `~`, or be relative.
    QString site;
    /// The top-level module that failed there.
    QString module;
    /// The `python.exe` that it names, if any.
    QString program;
};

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
    Message text;
};

struct Answer {
    AnswerKind kind = AnswerKind::NoEnvironmentNamed;
    PastedError error;
    Message summary;
    /// Empty when the cause was found.
    std::vector<UsualCause> usualCauses;
    /// With that one environment, or none.
    Scan scan;
};

} // namespace envscope
