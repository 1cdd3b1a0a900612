#pragma once

#include <QStringList>

namespace envscope {

/// The lines of a pasted text as Python printed them: without colours, escapes, links and boxes, and joined
/// again where a console broke them. A user's name that was blanked out becomes `~`. A logger's prefix goes.
QStringList plainLinesOf(QString text);

} // namespace envscope
