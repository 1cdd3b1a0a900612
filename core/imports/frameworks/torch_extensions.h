#pragma once

#include "core/imports/process/python_process.h"
#include "core/inventory/package_index.h"

/// What all packages that link to torch have in common.
namespace envscope {

bool isTorchDllName(const QString& name);
bool linksToTorch(const Binary& file);

/// A top-level module's `.pyd` files that fit this Python, with those that its package installs beside it.
QStringList extensionsOf(const PythonProcess& python, const QString& module);
/// Whether a module's files that link to torch are only plug-ins beside native code of its own, as Open3D's
/// are.
bool worksWithoutTorch(const PythonProcess& python, const QString& module);
/// The top-level modules of the pip packages that link to torch, and need it.
QStringList findTorchExtensions(const PythonProcess& python, const PackageIndex& index);

/// Leaves `torchLinkedFile` empty if the module is none.
void describeTorchExtension(const PythonProcess& python, Build& extension);
void useTorchExtension(PythonProcess& python, Build& extension, ImportResult& result);
/// `import torch`, which fails the import if it fails. Returns whether the import goes on.
bool requireTorch(PythonProcess& python, ImportResult& result);
/// If the module is an extension of torch, says so in the result, imports torch and returns true.
bool beginTorchExtension(PythonProcess& python, ImportResult& result);
/// Loads those of its files that link to torch and that its code was not seen to load.
void finishTorchExtension(PythonProcess& python, ImportResult& result);

enum class TorchFit {
    Fits,
    /// It asks for another patch release of the same minor, which nearly always works.
    OtherPatch,
    OtherRelease,
    /// The extension checks for this as it is imported, and raises.
    OtherCuda,
};

TorchFit torchFit(const Disk& disk, const Build& extension, const Build& torch);

} // namespace envscope
