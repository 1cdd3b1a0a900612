#include "core/knowledge/library_series.h"

#include "core/knowledge/standard_modules.h"
#include "core/knowledge/tables.h"

#include <algorithm>
#include <limits>
#include <map>

namespace envscope {
namespace {

constexpr int ruledOut = std::numeric_limits<int>::max();
/// Distributions pack a few modules apart, as Debian does distutils and lib2to3.
constexpr int maxLeftOut = 2;

using Modules = std::map<QString, const StandardModule*>;

/// The modules that are files on every system, and that came or went with some release.
Modules readTellingModules() {
    Modules telling;
    for (const QJsonObject& row : verifiedRows(readTable("standard_modules").value("modules"))) {
        for (const QString& name : toStrings(row["names"])) {
            const StandardModule* module = standardModule(name);
            if (!module->mayBeBuiltIn && !module->system && !(module->since.isNull() && module->removedIn.isNull()))
                telling.emplace(name, module);
        }
    }
    return telling;
}

int countAbsent(const Modules& telling, const QSet<QString>& modules, const QVersionNumber& series) {
    int absent = 0;
    for (const auto& [name, module] : telling) {
        const bool belongs = module->comesWith(series, Os());
        if (modules.contains(name) && !belongs)
            return ruledOut;
        if (belongs && !modules.contains(name))
            ++absent;
    }
    return absent;
}

std::vector<QVersionNumber> seriesIn(const Modules& telling) {
    QVersionNumber latest;
    for (const auto& [name, module] : telling)
        latest = std::max({latest, module->since, module->removedIn});
    std::vector<QVersionNumber> all{{2, 7}};
    for (int minor = 7; minor <= latest.minorVersion(); ++minor)
        all.emplace_back(3, minor);
    return all;
}

} // namespace

QVersionNumber seriesWithModules(const QSet<QString>& modules, const QVersionNumber& expected) {
    static const Modules telling = readTellingModules();
    const auto absentFrom = [&](const QVersionNumber& series) { return countAbsent(telling, modules, series); };
    QVersionNumber best = std::ranges::min(seriesIn(telling), {}, absentFrom);
    const bool fitsBetter = absentFrom(best) < absentFrom(expected);
    if (fitsBetter && (absentFrom(expected) == ruledOut || absentFrom(best) <= maxLeftOut))
        return best;
    return expected;
}

} // namespace envscope
