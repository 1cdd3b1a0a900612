#pragma once

#include <QString>

#include <functional>

namespace envscope {

/// What the rehearsal of the newest release below a bound showed.
struct ReleaseProbe {
    enum class Result {
        Works,
        TooNew,
        /// Also if the manager has none to offer.
        TooOld,
        /// It fails in another way, which may be that of either.
        Unclear,
    };
    Result result = Result::TooOld;
    QString version;
};

inline constexpr int maxReleaseProbes = 10;

/// Looks for the newest series before that of `tooNew` that works, in steps that double until they go too far
/// and then halve. It needs no list of releases: `probe` has the manager pick the newest below a bound. Of
/// the probes that work, the last is the newest.
void searchReleases(const QString& tooNew, const std::function<ReleaseProbe(const QString& bound)>& probe);

} // namespace envscope
