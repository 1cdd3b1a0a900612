#pragma once

#include "core/rules/case.h"

namespace envscope {

/// Who ships a DLL, and how this environment can get it.
struct Provider {
    /// Empty if resources/dll_providers.json does not know the name.
    QString name;
    /// DLLs of one family come back with one fix.
    QString family;
    QString remark;
    std::vector<Fix> fixes;
};

Provider providerOf(const Case& subject, const QString& dll);

} // namespace envscope
