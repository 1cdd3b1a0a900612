#pragma once

#include "core/rules/case.h"

namespace envscope {

/// Who ships a DLL, and how this environment can get it.
struct Provider {
    /// Empty if resources/dll_providers.json does not know the name.
    Message name;
    /// DLLs of one family come back with one fix.
    QString family;
    Message remark;
    std::vector<Fix> fixes;
};

Provider providerOf(const Case& subject, const QString& dll);

} // namespace envscope
