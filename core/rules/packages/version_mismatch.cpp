#include "core/python/specifier.h"
#include "core/rules/needs_behind.h"
#include "core/rules/refused_call.h"
#include "core/rules/rule.h"
#include "core/rules/unmet_needs.h"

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

/// `importer` is null for the user's own code.
Diagnosis outOfStep(const Case& subject, const Package* importer, const Argument& importerName,
                    const Package& provider, const Message& symptom) {
    const PackageManager manager = subject.packageManager();
    std::vector<Fix> cures;
    if (importer != nullptr) {
        cures.push_back(manager.upgrade(*importer));
        if (const QString start = seriesStartOf(subject, *importer, provider); !start.isEmpty())
            cures.push_back(manager.downgrade(provider, start));
    }
    cures.push_back(manager.upgrade(provider));
    const QString name = packageName(&provider);
    return {{.culprit = name,
             .title = Message::tr("%1 does not work with %2").arg(importerName, releaseOf(provider)),
             .explanation = symptom + Message::tr("No declared requirement rules this pair out, so the "
                                                  "files do not show which of the two is out of date."),
             .fixes = std::move(cures),
             .package = name}};
}

Explanation followVersionMismatch(const Case& subject, const Failure& failure) {
    const bool hasImporter = failure.importer != nullptr || !failure.importerFile.isEmpty();
    if (!isBetweenReleases(failure) || !hasImporter || failure.provider == nullptr ||
        failure.provider == failure.importer)
        return std::nullopt;
    return outOfStep(subject, failure.importer, failure.importerName(), *failure.provider, failure.symptom());
}

Diagnoses readVersionMismatch(const Case& subject, const Symptom& symptom) {
    const std::optional<RefusedCall> call = refusedCallOf(subject.index(), symptom);
    if (!call)
        return {};
    const Message refusal = Message::tr("%1 calls %2 with arguments that it does not take.")
                                .arg(as::path(call->file), as::text(symptom.subject));
    Diagnosis diagnosis =
        outOfStep(subject, call->dependent, releaseOf(*call->dependent), *call->provider, refusal);
    const std::vector<Need> needs = subject.index().needsOf(*call->dependent);
    const auto unmet = std::ranges::find_if(
        needs, [&](const Need& need) { return !need.isMet && need.name == packageName(call->provider); });
    if (unmet != needs.end()) {
        diagnosis.finding.explanation = refusal + declarationOf(*unmet);
        diagnosis.finding.fixes = {subject.packageManager().meet({*unmet})};
    }
    return {diagnosis};
}

} // namespace

extern const Rule versionMismatch{"version-mismatch", Family::Packages, Systems::Both, followVersionMismatch};
extern const Rule versionMismatchInCall{"version-mismatch", Family::Packages, Systems::Both,
                                        readVersionMismatch};

} // namespace envscope
