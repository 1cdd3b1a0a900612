#pragma once

#include "core/machine/machine.h"
#include "core/model/environment.h"

namespace envscope {

/// An editor's or a notebook's choice of Python.
struct InterpreterChoice {
    /// The environment's folder.
    QString environment;
    EnvironmentUse use;
};

/// Those outside any environment in which Jupyter looks for `kernels`.
QStringList jupyterFolders(const Machine& machine);

/// From the user's Jupyter kernel specs and the settings of Spyder, VS Code and PyCharm.
std::vector<InterpreterChoice> findInterpreterChoices(const Machine& machine);

/// What the settings in a project's own folder choose, VS Code's first. PyCharm's name one of `choices`.
std::optional<InterpreterChoice> choiceOfProject(const Machine& machine, const QString& project,
                                                 const std::vector<InterpreterChoice>& choices);

/// Those choices that mean this environment, with the kernels in it and its own project's settings.
std::vector<EnvironmentUse> usesOf(const Machine& machine, const Environment& environment,
                                   const std::vector<InterpreterChoice>& choices);

} // namespace envscope
