#pragma once

#include "core/model/scan.h"
#include "core/rules/ruling.h"

namespace envscope {

struct Judgement {
    /// Its findings know nothing of other environments yet.
    EnvironmentReport report;
    Rulings rulings;
};

/// Reads one environment's packages, replays its imports and applies the rules. With no `modules`, each
/// installed framework is the first import of a fresh process; otherwise they share one, in order. A `host`
/// is the program to start instead of python.exe.
Judgement judge(const Surroundings& surroundings, Environment environment, const QStringList& modules,
                const QString& host = {});

} // namespace envscope
