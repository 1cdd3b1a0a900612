#pragma once

#include "core/imports/process/python_process.h"
#include "core/model/inventory.h"

namespace envscope {

/// Starts the process, and runs what `.pth` files import.
ImportResult startPython(PythonProcess& python);
/// Replays `import a.b.c` in a process that has started.
ImportResult replayImport(PythonProcess& python, const QString& dottedName);

/// What one environment's imports do when Python is started in one way.
struct Replay {
    Start start;
    ImportResult startup;
    std::vector<ImportResult> imports;
};

/// Replays imports in one environment. Copying it copies the process, with all that it has imported so far.
class Replayer {
public:
    /// Starts Python.
    Replayer(const System& system, const Inventory& inventory, const Environment& environment,
             const Start& start);

    const PythonProcess& python() const { return python_; }
    /// After a failure, later imports are not reached.
    void import(const QString& module);
    /// The verdict of the latest import, or of the start.
    Verdict verdict() const;
    /// Makes the first GPU calls, if there is a card to make them on.
    Replay finish();

    /// Imports each list of modules in a copy of this process.
    Replay inSeparateProcesses(const std::vector<QStringList>& lists) const;

private:
    bool hasCard_;
    PythonProcess python_;
    Replay replay_;
    QString failed_;
};

} // namespace envscope
