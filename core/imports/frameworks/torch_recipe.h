#pragma once

#include "core/imports/process/python_process.h"

/// torch loads its libraries in a different way on each system, and each has a file of its own.
namespace envscope {

void importTorchOnWindows(PythonProcess& python, const Build& torch, ImportResult& result);
void importTorchOnLinux(PythonProcess& python, const Build& torch, ImportResult& result);

/// The file that holds its kernels; empty if there is none.
QString torchKernelsOnWindows(const PythonProcess& python, const Build& torch);
QString torchKernelsOnLinux(const PythonProcess& python, const Build& torch);

} // namespace envscope
