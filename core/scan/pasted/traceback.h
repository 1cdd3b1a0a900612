#pragma once

#include "core/model/answer.h"

namespace envscope {

/// The last few exceptions among plain lines, in the order in which they were printed. It reads the frames of
/// Python, IPython, Rich and pytest, behind any prefix.
std::vector<PastedException> readExceptions(const QStringList& lines);

/// Each run of slashes, of either kind, becomes one backslash.
QString withBackslashes(QString text);
/// As the machine would spell it. It may start with `~`, or be relative.
QString tidiedPath(QString path);

} // namespace envscope
