#pragma once

#include "core/imports/process/python_process.h"
#include "core/knowledge/cuda_tables.h"

/// How NVIDIA's libraries are opened at run time, whichever framework asks.
namespace envscope {

/// Empty if the tables know of no such file on this system.
QString fileNameOf(const std::optional<CudaLibrary>& library, Os os);
/// By the name that it has on this system. Returns whether it loaded.
bool openCudaLibrary(PythonProcess& python, const QString& caller, const std::optional<CudaLibrary>& library,
                     ImportResult& result, OnFailure onFailure = OnFailure::LoseUse);
/// For a framework that knows where NVIDIA's wheels lie, and otherwise asks by name. `lastResort` is a
/// folder.
void openFromWheelOrByName(PythonProcess& python, const QString& caller, const QString& name,
                           ImportResult& result, const QString& lastResort = {});
/// Loads the driver's library if it is installed. Its absence has a rule of its own.
void openDriver(PythonProcess& python, ImportResult& result);

/// From version 8, cuDNN's library is a stub that opens its parts by bare name.
void openCudnnParts(PythonProcess& python, ImportResult& result, OnFailure onFailure = OnFailure::LoseUse);

/// `cuda.pathfinder`: NVIDIA's wheels, the active conda environment, PATH, then `CUDA_HOME` and `CUDA_PATH`.
/// Returns the file that it loaded; empty if it is not installed, finds none, or fails.
QString loadWithPathfinder(PythonProcess& python, const QString& library, ImportResult& result);

} // namespace envscope
