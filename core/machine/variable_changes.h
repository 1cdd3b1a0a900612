#pragma once

#include <QString>

namespace envscope {

/// What a running program's variable becomes when Windows' stored value goes from `before` to `after`. What
/// its prompt added, or set otherwise, stays. An empty value is an unset one.
QString withStoredChange(const QString& name, const QString& current, const QString& before,
                         const QString& after);

} // namespace envscope
