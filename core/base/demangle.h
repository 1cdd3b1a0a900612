#pragma once

#include <QString>

namespace envscope {

/// `?add@Tensor@at@@QEBA…` as `at::Tensor::add`: the qualified name, with template arguments as `<…>` and no
/// parameters. A name that is not MSVC's, or that it cannot read, comes back as it is.
QString readableSymbol(const QString& symbol);

} // namespace envscope
