#pragma once

#include <QString>

namespace envscope {

/// Whether a DLL comes with the Visual C++ redistributable of 2015 and later.
bool isMsvcRuntimeName(const QString& name);

/// Intel's and LLVM's, which refuse to share a process. Microsoft's vcomp140 is not of that family.
bool isOpenmpRuntimeName(const QString& name);

} // namespace envscope
