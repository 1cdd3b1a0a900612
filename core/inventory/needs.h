#pragma once

#include "core/model/program.h"

namespace envscope {

class PackageIndex;

/// One requirement that an installed package declares, with what is installed in answer to it.
struct Need {
    QString requirer;
    QString requirerVersion;
    /// The requirer's `.dist-info`, or its file in `conda-meta`.
    QString source;
    /// It is one of conda's `depends`.
    bool isConda = false;
    /// Normalised.
    QString name;
    /// As its manager takes it, such as "jax[cuda]>=0.4" or "mkl >=2023".
    QString spec;
    /// The releases that pip may choose, such as ">=0.4"; empty for any, and for one of conda's.
    QString releases;
    /// The version that is installed; empty if none is.
    QString found;
    bool isAbsent = false;
    bool isMet = false;
    /// It is absent, but another package supplies its module, as one variant of OpenCV does for another.
    bool hasStandIn = false;
    /// The requirer is no package but the user's own list, which is then the source.
    bool isDemanded = false;
};

/// pip's kind as `pip check` judges them, then conda's.
std::vector<Need> findNeeds(const PackageIndex& index);

/// What one entry of the user's list asks for, and then what its extras do. Empty if it is not for this
/// environment.
std::vector<Need> needsBehind(const PackageIndex& index, const Demand& demand);

} // namespace envscope
