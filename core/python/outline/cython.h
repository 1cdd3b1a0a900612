#pragma once

#include <QByteArray>

#include <functional>
#include <string_view>

namespace envscope {

/// Whether the first part of an imported name means the file's own package, or a module beside the file.
using IsOwnModule = std::function<bool(std::string_view)>;

/// The Python that a `.pyx` file runs before its first function or class, with each line in its place.
/// Imports from its own package are left out: C imports, which are not followed, decide their order.
QByteArray pythonOpeningOf(QByteArrayView pyx, const IsOwnModule& isOwn);

} // namespace envscope
