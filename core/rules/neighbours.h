#pragma once

#include "core/model/scan.h"
#include "core/rules/case.h"

namespace envscope {

/// The first import of a framework, or that was asked for; null if there is none.
const ImportResult* firstFrameworkOf(const EnvironmentReport& report);

/// What the machine's other environments hold. It is evidence only: a fix never borrows from them.
class Neighbours {
public:
    /// Both must outlive it.
    Neighbours(const Surroundings& surroundings, const std::vector<EnvironmentReport>& reports)
        : surroundings_(surroundings), reports_(reports) {}

    /// A few copies of the evidence's DLL that it does not list yet.
    std::vector<Copy> copiesBeyond(const Evidence& evidence) const;
    /// A working environment, other than the one at `except`, that has a package; null if there is none.
    const Environment* holderOf(const QString& module, const QString& except) const;
    /// The first whose first framework loads; null if there is none.
    const EnvironmentReport* firstThatLoads() const;

private:
    const QStringList& pathsOf(const QString& dll) const;

    const Surroundings& surroundings_;
    const std::vector<EnvironmentReport>& reports_;
    /// Many environments fail on one name, which is then looked for once.
    mutable QHash<QString, QStringList> pathsByName_;
};

} // namespace envscope
