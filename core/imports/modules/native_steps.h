#pragma once

#include "core/imports/interpreter/module.h"
#include "core/imports/process/python_process.h"

#include <unordered_set>

namespace envscope::py {

class Importer;

/// Does nothing unless the step adds a folder, or changes PATH.
void changeSearch(PythonProcess& python, const step::Native& step);
/// Code often tries a library again in another order, but that cannot supply a missing function.
bool lacksFunction(const Load& load);

/// Does to a process's loader what Python code asks for, and raises what Python would. Each step is noted in
/// the module that is running, for another process to repeat.
class NativeSteps {
public:
    NativeSteps(Importer& importer, const PythonProcess& process) : importer_(importer), process_(process) {}

    PythonProcess& process() { return *process_; } // NOLINT(bugprone-unchecked-optional-access): never empty.
    void restart(const PythonProcess& fresh);
    /// Loads go there from now on. Unless `listsAll`, another package's extensions that are alike count as
    /// one.
    void writeTo(ImportResult& result, bool listsAll);

    void runRecipe(const QString& module);
    void loadExtension(const QString& file);
    /// For an extension that is gone, or is there only for another Python.
    const Fact* missExtension(const QString& file);
    /// Whether it was seen to load.
    bool loadLibrary(const QString& name, const LoadOptions& options, bool raises);
    void addFolder(const QString& folder, bool raises);
    void setPath(const QStringList& folders);
    void setExtensionMode(DlopenMode mode);
    /// The package loads a library, or adds a folder, whose name is not known.
    void noteUnseenLibraries();

    /// False if it now goes otherwise.
    bool repeat(const step::Native& step, const Module& module);

private:
    /// A framework's recipe has done all that its code would.
    bool isLeftToRecipe() const;
    ImportResult perform(const step::Native& step);
    ImportResult performAndNote(step::Native step);
    void keep(const ImportResult& attempt, step::Native::Kind kind);
    void settle(ImportResult attempt, Text usualType);
    bool mayBeSuppliedUnseen(const ImportResult& attempt) const;

    Importer& importer_;
    std::optional<PythonProcess> process_;
    ImportResult* result_ = nullptr;
    std::string ownTop_;
    bool listsAll_ = false;
    std::unordered_set<size_t> shapes_;
    std::unordered_set<Text> unseenLoaders_;
    /// Frameworks that load their libraries in a way that no recipe knows.
    std::unordered_set<Text> unknownRecipes_;
};

} // namespace envscope::py
