#pragma once

#include "core/imports/python_process.h"

namespace envscope {

/// The modules that have a recipe of their own, and are judged when no import is asked for.
QStringList frameworkModules();

/// Starts the process, and runs what `.pth` files import.
ImportResult startPython(PythonProcess& python);
/// Replays `import a.b.c` in a process that has started.
ImportResult replayImport(PythonProcess& python, const QString& dottedName);
/// Replays the first GPU call of each CUDA build that an import reached.
void replayFirstGpuCall(PythonProcess& python, ImportResult& result);
/// The module's name, place and version alone, for a Python that never gets to import it.
ImportResult describeModule(const PythonProcess& python, const QString& dottedName);
Build describeBuild(const PythonProcess& python, const QString& module);

/// Runs a top-level module's own recipe, once in a process. Returns false if it has none.
bool importFramework(PythonProcess& python, const QString& module, ImportResult& result);
/// As the importer would in a `try`: a failure costs only what needs the module.
void importOptionally(PythonProcess& python, const QString& module, ImportResult& result);
/// Any module: follows its imports to the extensions that they load.
void importPlain(PythonProcess& python, const QString& dottedName, ImportResult& result);

// The recipes. `describe` reads what the build is. `import` adds its loads to `result` and settles the
// verdict if it cannot succeed. `use` does the same for the first GPU call, and says where the kernels are.

void describeTorch(const PythonProcess& python, Build& torch);
void readTorchVersion(const Disk& disk, Build& torch);
void importTorch(PythonProcess& python, const Build& torch, ImportResult& result);
void useTorch(PythonProcess& python, Build& torch, ImportResult& result);
void importTorchOnLinux(PythonProcess& python, const Build& torch, ImportResult& result);
void useTorchOnLinux(PythonProcess& python, Build& torch, ImportResult& result);

void importTorchvision(PythonProcess& python, const Build& vision, ImportResult& result);
void importTorchaudio(PythonProcess& python, const Build& audio, ImportResult& result);
void importTorchcodec(PythonProcess& python, const Build& codec, ImportResult& result);

void describeBitsandbytes(const PythonProcess& python, Build& build);
void importBitsandbytes(PythonProcess& python, const Build& build, ImportResult& result);
void useBitsandbytes(PythonProcess& python, Build& build, ImportResult& result);

void describeTensorflow(const PythonProcess& python, Build& build);
void importTensorflow(PythonProcess& python, const Build& build, ImportResult& result);
void useTensorflow(PythonProcess& python, Build& build, ImportResult& result);

void describeOnnxruntime(const PythonProcess& python, Build& build);
void importOnnxruntime(PythonProcess& python, const Build& build, ImportResult& result);
void useOnnxruntime(PythonProcess& python, Build& build, ImportResult& result);

void describeCtranslate2(const PythonProcess& python, Build& build);
void importCtranslate2(PythonProcess& python, const Build& build, ImportResult& result);
void useCtranslate2(PythonProcess& python, Build& build, ImportResult& result);

void describeCupy(const PythonProcess& python, Build& build);
void importCupy(PythonProcess& python, const Build& build, ImportResult& result);
void useCupy(PythonProcess& python, Build& build, ImportResult& result);

void importTheano(PythonProcess& python, const Build& build, ImportResult& result);
void importNumpy(PythonProcess& python, const Build& build, ImportResult& result);

} // namespace envscope
