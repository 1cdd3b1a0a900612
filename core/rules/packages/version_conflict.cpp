#include "core/rules/needs_behind.h"
#include "core/rules/rule.h"
#include "core/rules/unmet_needs.h"

#include <algorithm>

namespace envscope {
namespace {

/// Another rule may already have said why the two do not go together.
QString causeOfConflict(const Need& need, const QString& module) {
    if (need.name == u"numpy")
        return need.name;
    if (need.name == u"torch" || need.name == u"pytorch")
        return "extension " + module;
    return {};
}

Diagnosis conflict(const Case& subject, const Need& need) {
    const PackageManager manager = subject.packageManager();
    Finding finding = warningOf(subject, need);
    finding.fixes = {freshEnvironmentFor(subject, need).value_or(manager.meet({need}))};
    const std::vector<Package>& packages = subject.environment().packages;
    if (const auto requirer = std::ranges::find(packages, need.source, &Package::metadata);
        requirer != packages.end())
        finding.fixes.push_back(manager.upgrade(*requirer));
    return {finding, causeOfConflict(need, finding.module)};
}

Explanation followVersionConflict(const Case& subject, const Failure& failure) {
    const std::optional<Need> need = unmetNeedBehind(subject, failure);
    if (!need)
        return std::nullopt;
    Diagnosis diagnosis = conflict(subject, *need);
    diagnosis.finding.severity = Severity::Error;
    diagnosis.finding.explanation = failure.symptom() + declarationOf(*need);
    return diagnosis;
}

Diagnoses inspectVersionConflicts(const Case& subject) {
    Diagnoses found;
    for (const Need& need : subject.index().needs()) {
        if (!need.isMet && !need.isAbsent)
            found.push_back(conflict(subject, need));
    }
    return found;
}

} // namespace

extern const Rule versionConflictFailure{"version-conflict", Family::Packages, Systems::Both,
                                         followVersionConflict};
extern const Rule versionConflicts{"version-conflict", Family::Packages, Systems::Both,
                                   inspectVersionConflicts};

} // namespace envscope
