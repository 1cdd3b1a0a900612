#include "core/python/specifier.h"
#include "core/rules/needs_behind.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace envscope {
namespace {

/// Names are dropped at the start of a series, so the release to go back to is the last before one.
QString seriesStartOf(const Case& subject, const Package& importer, const Package& provider) {
    constexpr int late = 9999;
    const QVersionNumber version = QVersionNumber::fromString(provider.version);
    const int major = version.majorVersion();
    const int minor = version.minorVersion();
    const std::vector<Need> needs = subject.index().needsOf(importer);
    const auto isAllowed = [&](const QVersionNumber& release) {
        return std::ranges::all_of(needs, [&](const Need& need) {
            return need.name != packageName(&provider) ||
                   SpecifierSet::parse(need.releases).value_or(SpecifierSet()).contains(release.toString());
        });
    };
    if (major > 0 && isAllowed({major - 1, late}))
        return QString::number(major);
    if (minor > 0 && isAllowed({major, minor - 1, late}))
        return QVersionNumber(major, minor).toString();
    return {};
}

std::vector<Fix> plausibleFixes(const Case& subject, const Failure& failure) {
    const PackageManager manager = subject.packageManager();
    std::vector<Fix> cures;
    if (failure.importer != nullptr) {
        cures.push_back(manager.upgrade(*failure.importer));
        if (const QString start = seriesStartOf(subject, *failure.importer, *failure.provider);
            !start.isEmpty())
            cures.push_back(manager.downgrade(*failure.provider, start));
    }
    cures.push_back(manager.upgrade(*failure.provider));
    return cures;
}

Explanation followVersionMismatch(const Case& subject, const Failure& failure) {
    const bool hasImporter = failure.importer != nullptr || !failure.importerFile.isEmpty();
    if (!isBetweenReleases(failure) || !hasImporter || failure.provider == nullptr ||
        failure.provider == failure.importer)
        return std::nullopt;
    const QString name = packageName(failure.provider);
    return Diagnosis{
        {.culprit = name,
         .title = Message::tr("%1 does not work with %2")
                      .arg(failure.importerName(), releaseOf(*failure.provider)),
         .explanation = failure.symptom() + Message::tr("No declared requirement rules this pair out, so the "
                                                        "files do not show which of the two is out of date."),
         .fixes = plausibleFixes(subject, failure),
         .package = name}};
}

} // namespace

extern const Rule versionMismatch{"version-mismatch", Family::Packages, Systems::Both, followVersionMismatch};

} // namespace envscope
