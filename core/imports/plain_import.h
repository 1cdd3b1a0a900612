#pragma once

#include "core/imports/process/python_process.h"

namespace envscope {

/// Follows any module's imports to the extensions that they load, and hands each framework to its recipe.
void importPlain(PythonProcess& python, const QString& dottedName, ImportResult& result);

} // namespace envscope
