#pragma once

#include "core/inventory/package_index.h"
#include "core/model/build_advice.h"

namespace envscope {

/// What goes into a new environment.
struct Contents {
    QStringList condaSpecs;
    /// Installed one after another.
    std::vector<WheelRequest> wheels;
    std::vector<AdvisedBuild> builds;
    Messages notes;
};

/// The frameworks for which these requirements get the advised build.
QStringList frameworksAmong(const QStringList& requirements);
/// Throws InputError for text that is no requirement.
Contents contentsFor(const QStringList& requirements, const Inventory& inventory,
                     const QVersionNumber& python);

/// The very releases that an environment has, and `more`.
Contents copyOf(const PackageIndex& index, const QStringList& more, bool hasConda);
/// Its packages that no other requires, with no release.
QStringList wantedIn(const PackageIndex& index);

} // namespace envscope
