#pragma once

#include "core/imports/read_ahead.h"
#include "core/model/scan.h"
#include "core/rules/ruling.h"

namespace envscope {

struct Judgement {
    /// Its findings know nothing of other environments yet.
    EnvironmentReport report;
    Rulings rulings;
};

struct Question {
    /// With none, each module is the first import of a fresh process; otherwise they share one, in order.
    QStringList modules;
    /// The program to start instead of python.exe; it is usually empty.
    QString host;
    Depth depth = Depth::Full;
    /// If there is one, it is judged in the place of any module.
    std::shared_ptr<const Program> program;
    /// Hears how many modules have been judged, and of how many. It returns false to have the rest left out.
    std::function<bool(int, int)> goesOn;
    IdleCore idleCore;
};

/// Reads one environment's packages, replays its imports and applies the rules.
Judgement judge(const Surroundings& surroundings, Environment environment, const Question& question,
                Outlines& outlines);

} // namespace envscope
