#include "core/rules/unmet_needs.h"

#include "core/fixes/common_fixes.h"
#include "core/inventory/packages.h"
#include "core/rules/gpu_advice.h"
#include "core/rules/rules.h"

#include <algorithm>

namespace envscope {
namespace {

/// The import that reached the requirer; empty if none did.
QString moduleOf(const Case& subject, const Need& need) {
    for (const QString& module : subject.modules()) {
        const Package* package = subject.index().installerOf(module, subject.environment().sitePackages);
        if (package != nullptr && package->metadata == need.source)
            return module;
    }
    return {};
}

/// Each package that is let down by one other, so that the one finding about it names them all.
QStringList othersLetDown(const Case& subject, const Need& need) {
    QStringList facts;
    for (const Need& other : subject.index().needsFor(need.name)) {
        if (!other.isMet && other.source != need.source)
            facts.append(Text::tr("Also: %1.").arg(titleOf(other)));
    }
    facts.removeDuplicates();
    return facts;
}

Finding findingOf(const Case& subject, const Need& need) {
    return {.severity = Severity::Warning,
            .culprit = need.name,
            .title = titleOf(need),
            .explanation =
                Text::tr("%1 %2 declares %3 as a requirement. Whatever uses it may fail, and that may "
                         "be the import itself.")
                    .arg(need.requirer, need.requirerVersion, need.spec),
            .module = moduleOf(subject, need),
            .evidence = {.facts = othersLetDown(subject, need)}};
}

/// Another rule may already have said why the two do not go together.
QString causeOfConflict(const Need& need, const QString& module) {
    if (need.name == u"numpy")
        return need.name;
    return need.name == u"torch" || need.name == u"pytorch" ? QString("extension " + module) : QString();
}

} // namespace

QString titleOf(const Need& need) {
    if (need.isAbsent)
        return Text::tr("%1 needs %2, which is not installed").arg(need.requirer, need.name);
    return Text::tr("%1 needs %2, and %3 %4 is installed")
        .arg(need.requirer, need.spec, need.name, need.found);
}

QString causeOf(const Need& need) {
    // The provider table's family has the package's name, so the want of MKL is not told twice.
    if (need.name == u"mkl" || need.name == u"intel-openmp")
        return need.name;
    return "requirements of " + need.requirer;
}

std::vector<Fix> installAbsent(const Case& subject, const Need& need) {
    // PyPI's torch for Windows is for the CPU.
    if (need.name == u"torch" && !need.isConda && subject.inventory().hasNvidiaCard)
        return torchForThisMachine(subject);
    std::vector<Need> absent;
    std::ranges::copy_if(subject.index().needs(), std::back_inserter(absent), [&](const Need& other) {
        return other.source == need.source && other.isAbsent && !other.hasStandIn;
    });
    return {subject.packageManager().meet(absent)};
}

Diagnoses inspectAbsentNeeds(const Case& subject) {
    Diagnoses found;
    for (const Need& need : subject.index().needs()) {
        if (!need.isAbsent)
            continue;
        Finding finding = findingOf(subject, need);
        if (need.hasStandIn) {
            finding.severity = Severity::Note;
            finding.explanation =
                Text::tr("%1 %2 declares it as a requirement, but its module is there under "
                         "another name. Installing it would overwrite that one.")
                    .arg(need.requirer, need.requirerVersion);
            finding.fixes = {fixes::manual(Text::tr("Leave it as it is"), {})};
            found.push_back({finding});
        } else {
            finding.fixes = installAbsent(subject, need);
            found.push_back({finding, causeOf(need)});
        }
    }
    std::ranges::stable_sort(found, std::greater{},
                             [](const Diagnosis& each) { return each.finding.severity; });
    return found;
}

Diagnoses inspectVersionConflicts(const Case& subject) {
    Diagnoses found;
    const PackageManager manager = subject.packageManager();
    for (const Need& need : subject.index().needs()) {
        if (need.isMet || need.isAbsent)
            continue;
        Finding finding = findingOf(subject, need);
        finding.fixes = {manager.meet({need})};
        const std::vector<Package>& packages = subject.environment().packages;
        if (const auto requirer = std::ranges::find(packages, need.source, &Package::metadata);
            requirer != packages.end())
            finding.fixes.push_back(manager.upgrade(*requirer));
        found.push_back({finding, causeOfConflict(need, finding.module)});
    }
    return found;
}

} // namespace envscope
