#pragma once

#include <QString>

/// What resources/ says of Windows' own DLLs, by their names in any case.
namespace envscope {

bool isInEveryWindows(const QString& dll);
/// Whether it comes from WinSxS, where no search of folders finds it.
bool isSideBySideDll(const QString& dll);

} // namespace envscope
