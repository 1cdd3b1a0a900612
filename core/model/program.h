#pragma once

#include "core/model/trace.h"

namespace envscope {

/// Code that Python is given to run: a script, a notebook, or a plug-in of an application.
struct Script {
    struct Cell {
        /// Of its first line, in the file or among a notebook's lines of code.
        int line = 1;
        QByteArray code;
    };

    QString name;
    QString file;
    std::vector<Cell> cells;
    /// It comes first on `sys.path`; it may be empty.
    QString folder;
    /// It runs pip or conda itself, so an absent module may be there in time.
    bool installsPackages = false;
    /// Its application imports it as a module, and goes on if that fails.
    bool isPlugin = false;
};

/// One entry of a list of requirements.
struct Demand {
    QString file;
    /// As pip or conda takes it. "python" stands for the interpreter.
    QString spec;
    bool isConda = false;
    /// It only tells which package a missing module belongs to.
    bool isHint = false;
};

/// Something of the user's own that is to run in an environment.
struct Program {
    /// The file or folder that the user named.
    QString path;
    /// They run in this order in one process.
    std::vector<Script> scripts;
    std::vector<Demand> demands;
    /// The name of the application that it is; it is usually empty.
    QString application;
    /// What it says of the Python that it wants. Each may be empty.
    QStringList ownPythons;
    QString kernel;
    QString condaName;
    QString shebang;
};

/// How one script of a program goes.
struct ScriptOutcome {
    QString name;
    QString file;
    bool isPlugin = false;
    Verdict verdict = Verdict::Loads;
    /// What Python would print, or why that is not known.
    Message detail;
};

/// One demand, with what is installed in answer to it.
struct DemandOutcome {
    QString file;
    QString spec;
    /// Empty if it is absent.
    QString found;
    bool isMet = false;
};

struct ProgramReport {
    /// Null unless the scan was asked about a program. It is not saved.
    std::shared_ptr<const Program> program;
    std::vector<ScriptOutcome> scripts;
    std::vector<DemandOutcome> demands;
};

} // namespace envscope
