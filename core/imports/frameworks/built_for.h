#pragma once

#include "core/inventory/package_index.h"

namespace envscope {

/// What a wheel that extends torch was compiled for. Its metadata seldom says, and its name often does.
struct BuiltFor {
    /// Each is null where nothing states it.
    QVersionNumber python;
    QVersionNumber torch;
    /// It may be only a major.
    QVersionNumber cuda;
    bool takesLaterPython = false;
    bool takesLaterTorch = false;

    /// From the version's tag, the name of the file that it was installed from, its `WHEEL` file, and the
    /// record that xFormers keeps of its build.
    static BuiltFor read(const PackageIndex& index, const Package& package);

    /// Such as "==2.7.*"; empty if it is not known.
    QString torchPin() const;
};

} // namespace envscope
