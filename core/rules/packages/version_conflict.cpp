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

Diagnoses inspectVersionConflicts(const Case& subject) {
    Diagnoses found;
    const PackageManager manager = subject.packageManager();
    for (const Need& need : subject.index().needs()) {
        if (need.isMet || need.isAbsent)
            continue;
        Finding finding = warningOf(subject, need);
        finding.fixes = {manager.meet({need})};
        const std::vector<Package>& packages = subject.environment().packages;
        if (const auto requirer = std::ranges::find(packages, need.source, &Package::metadata);
            requirer != packages.end())
            finding.fixes.push_back(manager.upgrade(*requirer));
        found.push_back({finding, causeOfConflict(need, finding.module)});
    }
    return found;
}

} // namespace

extern const Rule versionConflicts{"version-conflict", Family::Packages, Systems::Both,
                                   inspectVersionConflicts};

} // namespace envscope
