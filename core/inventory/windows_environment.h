#pragma once

#include "core/inventory/python_layout.h"

namespace envscope {

/// `python.exe` with its `python3XX.dll`, `Lib` and `Scripts`.
extern const PythonLayout windowsPythonLayout;

/// 3.11 for "python311.dll"; null for a name of another form.
QVersionNumber seriesOfPythonDll(const QString& name);

} // namespace envscope
