#pragma once

#include "core/imports/process/python_process.h"

namespace envscope {

/// Does what a Python file's text shows it to do to the DLL search: it registers the folders, and loads the
/// DLLs, that its strings name. Returns false if it does either in a way that its text does not show.
bool followLoaderStub(PythonProcess& python, const QString& file, const QString& code, ImportResult& result);

/// Fails the import if the file registers, without a guard, a folder that does not exist. The one form known
/// is `add_dll_directory(f"{own_folder}/relative")`.
void checkRegisteredFolders(const PythonProcess& python, const QString& file, const QString& code,
                            ImportResult& result);

} // namespace envscope
