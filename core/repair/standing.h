#pragma once

#include "core/inventory/needs.h"
#include "core/scan/scan.h"

#include <map>

namespace envscope {

/// What works in one environment.
struct EnvironmentStanding {
    struct Import {
        /// The record of the package that installs it.
        QString record;
        QString package;
        Verdict verdict = Verdict::Loads;
        QString message;
    };

    EnvironmentReport report;
    bool isReached = false;
    /// By top-level module. These three are empty unless the change can reach the environment.
    std::map<QString, Import> imports;
    std::vector<Need> needs;
    /// The kind of each GPU build, by the name of its module.
    QMap<QString, QString> gpuBuilds;
};

/// What works on a machine, by environment.
struct Standing {
    std::map<QString, EnvironmentStanding> environments;
    Inventory inventory;
    /// A change leaves most files as they are.
    std::shared_ptr<OutlinePool> outlines;
};

/// Whether a change can reach an environment, so that every import of it must be judged.
using Reach = std::function<bool(const Environment&)>;

/// The quick pass of every environment that the machine has, and of `request`'s own. `known` may be the quick
/// report of one of those.
Standing surveyMachine(const Machine& machine, const ScanRequest& request, const std::atomic_bool& cancelled,
                       const EnvironmentReport* known = nullptr);
/// Judges every import of the environments that a change reaches, unless that is done. `known` may be a full
/// report of one of them, which then is not scanned again.
void deepen(const Machine& machine, Standing& standing, const Reach& reach, const std::atomic_bool& cancelled,
            const EnvironmentReport* known = nullptr);
/// Of the same environments and imports as `earlier`, and of those imports that are new.
Standing takeStandingAgain(const Machine& machine, const Standing& earlier,
                           const std::atomic_bool& cancelled);

/// Something that stops or starts working.
struct Shift {
    QString environment;
    /// It may be empty.
    QString package;
    Message sentence;
};

/// What a change means to do, and so does no harm by.
struct Intent {
    QString environment;
    /// The environment that holds the packages, which may be the base of that one.
    QString holder;
    /// The packages that it replaces or removes there, and those whose kind of build it means to change.
    QStringList changed;
    QStringList named;
};

std::vector<Need> newlyUnmet(const EnvironmentStanding& before, const EnvironmentStanding& after);
Message describeUnmet(const Need& need);

std::vector<Shift> findHarm(const Standing& before, const Standing& after, const Intent& intent);
std::vector<Shift> findGains(const Standing& before, const Standing& after);
/// The packages that do not work, or work only after a change, by environment.
QMap<QString, QStringList> findAiling(const Standing& before, const Standing& after);
/// Each with its environment, unless that is `home`.
Messages sentencesOf(const std::vector<Shift>& shifts, const QString& home);

} // namespace envscope
