#pragma once

#include "core/imports/process/python_process.h"
#include "core/model/inventory.h"

namespace envscope {

/// A package's loading code, where the text of its Python files does not show what that does. Each is in a
/// file of its own, and recipes.cpp lists them.
struct Recipe {
    const char* module = nullptr;
    /// Reads what the build is.
    void (*describe)(const PythonProcess&, Build&) = nullptr;
    /// Adds the loads of the import to the result, and settles the verdict if it cannot succeed. It is null
    /// where the interpreter can follow the package's own code.
    void (*import)(PythonProcess&, const Build&, ImportResult&) = nullptr;
    /// The same for the first GPU call. It also says where the kernels are.
    void (*use)(PythonProcess&, Build&, ImportResult&) = nullptr;
    /// Judged whenever it is installed, and not only when something imports it.
    bool isFramework = true;
};

/// The modules that have a recipe of their own, and are judged when no import is asked for.
QStringList frameworkModules();
/// Its recipe does the loading of its import.
bool hasRecipe(const QString& module);
/// It has a recipe, if only to say what the build is.
bool isDescribed(const QString& module);

/// Replays the first GPU call of each build that an import reached, where the machine has a card for it.
void replayFirstGpuCall(PythonProcess& python, const Inventory& inventory, ImportResult& result);
/// The module's name, place and version alone, for a Python that never gets to import it.
ImportResult describeModule(const PythonProcess& python, const QString& dottedName);
Build describeBuild(const PythonProcess& python, const QString& module);

/// Runs a top-level module's own recipe, once in a process. Returns false if it has none.
bool importFramework(PythonProcess& python, const QString& module, ImportResult& result);
/// As the importer would in a `try`: a failure costs only what needs the module.
void importOptionally(PythonProcess& python, const QString& module, ImportResult& result);

} // namespace envscope
