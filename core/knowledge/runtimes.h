#pragma once

#include <QVersionNumber>

namespace envscope {

/// Code from this toolset on leaves `std::mutex` in a state on which an older runtime crashes.
inline const QVersionNumber newMutexToolset(14, 40);

/// Whether a DLL comes with the Visual C++ redistributable of 2015 and later.
bool isMsvcRuntimeName(const QString& name);

/// Intel's and LLVM's, which refuse to share a process. Microsoft's vcomp140 is not of that family.
bool isOpenmpRuntimeName(const QString& name);

/// Whether the file is known to take no lock while it is loaded, so that a runtime with the old mutex harms
/// only its use.
bool locksOnlyWhenUsed(const QString& path);

} // namespace envscope
