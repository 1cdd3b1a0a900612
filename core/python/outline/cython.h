#pragma once

#include <QByteArray>

#include <string_view>

namespace envscope {

/// The Python that a `.pyx` file runs before its first function or class, with each line in its place.
/// Imports from its own `package` are left out: C imports, which are not followed, decide their order.
QByteArray pythonOpeningOf(QByteArrayView pyx, std::string_view package);

} // namespace envscope
