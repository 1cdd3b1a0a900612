#pragma once

#include "core/base/os.h"

#include <QVersionNumber>

#include <optional>

namespace envscope {

/// A top-level module that some release of Python has come with.
struct StandardModule {
    /// Null if 3.7 had it.
    QVersionNumber since;
    /// Null if it has not been removed. Those of Python 2 alone have 3.0.
    QVersionNumber removedIn;
    /// Set if only one system has it.
    std::optional<Os> system;
    /// It is written in C or frozen, and some builds have it inside the interpreter, with no file.
    bool mayBeBuiltIn = false;
    /// The requirement that supplies it once it is removed, or before it is added; it may be empty.
    QString standIn;

    bool comesWith(const QVersionNumber& python, Os os) const {
        return python >= since && (removedIn.isNull() || python < removedIn) && system.value_or(os) == os;
    }
};

/// Null if no release has had it.
const StandardModule* standardModule(const QString& name);

} // namespace envscope
