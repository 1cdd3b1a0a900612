#include "core/repair/planning/release_search.h"

#include <QMap>
#include <QVersionNumber>

namespace envscope {
namespace {

/// The start of the series that lies `steps` before a version's own. Empty if there is none.
QString seriesStartBefore(const QString& version, int steps) {
    const QVersionNumber number = QVersionNumber::fromString(version);
    const int major = number.majorVersion();
    const int minor = number.minorVersion();
    if (major == 0 && minor == 0)
        return number.microVersion() > steps ? QString("0.0.%1").arg(number.microVersion() - steps)
                                             : QString();
    // Some packages count in majors alone.
    if (minor == 0)
        return QString::number(std::max(1, major - steps));
    return QString("%1.%2").arg(major).arg(std::max(major == 0 ? 1 : 0, minor - steps));
}

} // namespace

void searchReleases(const QString& tooNew, const std::function<ReleaseProbe(const QString&)>& probe) {
    using Result = ReleaseProbe::Result;
    QMap<QString, ReleaseProbe> known;
    QString ceiling = tooNew;
    int step = 1;
    bool hasGoneTooFar = false;
    while (step > 0) {
        const QString bound = seriesStartBefore(ceiling, step - 1);
        if (!known.contains(bound) && known.size() == maxReleaseProbes)
            return;
        if (!known.contains(bound))
            known.insert(bound, bound.isEmpty() ? ReleaseProbe() : probe(bound));
        const ReleaseProbe found = known.value(bound);
        const bool isLower = QVersionNumber::fromString(found.version) < QVersionNumber::fromString(ceiling);
        // Right below a release that is too new, another failure is most likely that of a second lost name.
        if (isLower && (found.result == Result::TooNew || (found.result == Result::Unclear && step == 1))) {
            ceiling = found.version;
            step = hasGoneTooFar ? std::max(1, step / 2) : step * 2;
        } else {
            hasGoneTooFar = true;
            step /= 2;
        }
    }
}

} // namespace envscope
