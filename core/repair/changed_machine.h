#pragma once

#include "core/model/environment.h"
#include "core/repair/packages/file_tree.h"
#include "core/repair/workshop.h"

namespace envscope {

/// Changes to lay over a machine.
struct Layer {
    std::vector<Step> steps;
    /// What a new process would have. An empty value is unset.
    QMap<QString, QString> variables;
    /// Files by local path: those that go, and then those that come.
    QStringList leaving;
    std::vector<tree::Transfer> arriving;
    /// Folders that stay even if all their files go.
    QStringList fixed;
};

/// The machine as it would be after the changes, none of which is made.
std::unique_ptr<Machine> openChangedMachine(const Workshop& workshop, const Layer& layer);

/// Whether the changes can reach an environment's imports. `home` is the environment that they are meant for.
bool reaches(const Workshop& workshop, const Layer& layer, const QString& home,
             const Environment& environment);

} // namespace envscope
