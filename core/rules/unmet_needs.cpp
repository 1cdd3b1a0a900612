#include "core/rules/unmet_needs.h"

#include "core/base/ospath.h"
#include "core/inventory/packages.h"
#include "core/rules/gpu_advice.h"
#include "core/rules/rules.h"

#include <algorithm>

namespace envscope {
namespace {

/// The import that reached the requirer; empty if none did.
QString moduleOf(const Case& subject, const Need& need) {
    QString found;
    for (const QString& module : subject.modules()) {
        const Package* package = subject.index().installerOf(module, subject.environment().sitePackages);
        if (package != nullptr && package->metadata == need.source &&
            (found.isEmpty() || installsModule(*package, module)))
            found = module;
    }
    return found;
}

/// Each package that is let down by one other, so that the one finding about it names them all.
Messages othersLetDown(const Case& subject, const Need& need) {
    Messages facts;
    for (const Need& other : subject.index().needsFor(need.name)) {
        const Message also = Message::tr("Also: %1.").arg(titleOf(other));
        if (!other.isMet && other.source != need.source && !facts.contains(also))
            facts.append(also);
    }
    return facts;
}

} // namespace

Message titleOf(const Need& need) {
    if (need.isAbsent)
        return Message::tr("%1 needs %2, which is not installed")
            .arg(as::package(need.requirer), as::package(need.name));
    return Message::tr("%1 needs %2, and %3 %4 is installed")
        .arg(as::package(need.requirer), as::package(need.spec), as::package(need.name),
             as::version(need.found));
}

QString causeOf(const Need& need) {
    if (need.isDemanded)
        return "demand for " + need.name;
    // The provider table's family has the package's name, so the want of MKL is not told twice.
    if (need.name == u"mkl" || need.name == u"intel-openmp")
        return need.name;
    return "requirements of " + need.requirer;
}

std::vector<Fix> installAbsent(const Case& subject, const Need& need) {
    if (const std::optional<Fix> fresh = freshEnvironmentFor(subject, need))
        return {*fresh};
    // PyPI's torch for Windows is for the CPU.
    if (need.name == u"torch" && !need.isConda && subject.inventory().hasNvidiaCard)
        return torchForThisMachine(subject);
    std::vector<Need> absent;
    std::ranges::copy_if(subject.index().needs(), std::back_inserter(absent), [&](const Need& other) {
        return other.source == need.source && other.isConda == need.isConda && other.isAbsent &&
               !other.hasStandIn;
    });
    return {subject.packageManager().meet(absent)};
}

std::optional<Fix> freshEnvironmentFor(const Case& subject, const Need& need) {
    const bool isCondas = subject.index().condaPackage("python") != nullptr;
    if (!need.isDemanded || (need.isConda ? isCondas : need.name != u"python"))
        return std::nullopt;
    if (need.isConda)
        return advice(Message::tr("Make a conda environment from %1").arg(as::path(need.requirer)),
                      Message::tr("This environment is not conda's."));
    return advice(Message::tr("Use an environment with %1").arg(as::package(need.spec)));
}

Message declarationOf(const Need& need) {
    if (need.requirerVersion.isEmpty())
        return Message::tr("%1 lists %2.").arg(as::path(need.source), as::package(need.spec));
    return Message::tr("%1 %2 declares %3 as a requirement.")
        .arg(as::package(need.requirer), as::version(need.requirerVersion), as::package(need.spec));
}

Finding warningOf(const Case& subject, const Need& need) {
    return {.severity = need.isDemanded ? Severity::Error : Severity::Warning,
            .culprit = need.name,
            .title = titleOf(need),
            .explanation = declarationOf(need) +
                           Message::tr("Whatever uses it may fail, and that may be the import itself."),
            .module = moduleOf(subject, need),
            .evidence = {.facts = othersLetDown(subject, need)},
            .package = need.name};
}

/// Those that a package lacks, or that any lacks if it is null.
std::vector<Need> absentNeeds(const Case& subject, const Package* package) {
    std::vector<Need> absent =
        package != nullptr ? subject.index().needsOf(*package) : subject.index().needs();
    std::erase_if(absent, [](const Need& need) { return !need.isAbsent || need.hasStandIn; });
    return absent;
}

const Package* installerOf(const Case& subject, const QString& module) {
    if (const Build* build = subject.build(module))
        return subject.index().installerOf(module, ospath::parent(build->folder));
    return subject.index().installerOf(module, subject.environment().sitePackages);
}

std::optional<Fix> installAbsentNvidiaWheels(const Case& subject, const QString& module) {
    const Package* package = installerOf(subject, module);
    if (package == nullptr)
        return std::nullopt;
    std::vector<Need> absent = absentNeeds(subject, package);
    std::erase_if(absent, [](const Need& need) { return !need.name.startsWith(u"nvidia-"); });
    if (absent.empty())
        return std::nullopt;
    return subject.packageManager().meet(absent);
}

QString causeOfNeedsOf(const Case& subject, const QString& module) {
    const Package* package = installerOf(subject, module);
    return causeOf({.requirer = package != nullptr ? package->name : module});
}

} // namespace envscope
