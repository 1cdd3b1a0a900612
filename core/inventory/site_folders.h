#pragma once

#include "core/machine/machine.h"
#include "core/model/environment.h"

namespace envscope {

/// Does what `site` does with each folder: puts it on the module path, and reads its `.pth` and `.start`
/// files into that path and the start-up code. Returns the first file that this Python cannot decode, if any.
QString addSiteFolders(const Machine& machine, const QStringList& folders, Environment& environment);

/// The code page in which this Python reads a `.pth` file, unless it tries UTF-8 first and that works.
int pthCodePage(const Machine& machine, const Environment& environment);
bool triesUtf8First(const Environment& environment);

} // namespace envscope
