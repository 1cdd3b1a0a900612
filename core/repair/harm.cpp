#include "core/base/message.h"
#include "core/base/ospath.h"
#include "core/inventory/packages.h"
#include "core/repair/standing.h"

#include <algorithm>

namespace envscope {
namespace {

using Import = EnvironmentStanding::Import;

/// A change means to do nothing in any environment but its own.
Intent intentIn(const QString& environment, const Intent& intent) {
    if (environment == intent.environment || environment == intent.holder)
        return intent;
    return {};
}

/// A fix may trade a build that no card here can run for one that works.
bool isUseless(const QString& kind, const QString& nextKind, const Inventory& inventory) {
    if (kind == u"CUDA")
        return !inventory.hasNvidiaCard;
    const auto lacks = [&](Vendor vendor) {
        return !inventory.cards.empty() &&
               std::ranges::find(inventory.cards, vendor, &Card::vendor) == inventory.cards.end();
    };
    return (inventory.hasNvidiaCard && nextKind == u"CUDA") || (kind == u"ROCm" && lacks(Vendor::Amd)) ||
           ((kind == u"XPU" || kind == u"OpenVINO") && lacks(Vendor::Intel));
}

/// One environment before and after a change.
class Comparison {
public:
    Comparison(const EnvironmentStanding& before, const EnvironmentStanding& after, const Intent& intent,
               std::vector<Shift>& harm)
        : before_(before), after_(after), path_(before.report.environment.path),
          intent_(intentIn(path_, intent)), harm_(harm) {}

    void addImports() {
        for (const auto& [module, was] : before_.imports) {
            const auto now = after_.imports.find(module);
            if (was.verdict == Verdict::Fails || now == after_.imports.end() || isGivenUp(module, was))
                continue;
            if (now->second.verdict == Verdict::Fails)
                addFailure(was.package, module, as::text(now->second.message));
        }
    }

    void addNeeds() {
        for (const Need& need : newlyUnmet(before_, after_)) {
            if (!wasBroken(need.requirer))
                add(need.requirer, describeUnmet(need));
        }
    }

    void addGpuBuilds(const Inventory& inventory) {
        for (auto build = before_.gpuBuilds.begin(); build != before_.gpuBuilds.end(); ++build) {
            const bool isNamed = std::ranges::any_of(intent_.named, [&](const QString& name) {
                return moduleNamedBy({.name = name, .isConda = name == u"pytorch"}) == build.key();
            });
            const QString next = after_.gpuBuilds.value(build.key());
            if (next != *build && !(isNamed && isUseless(*build, next, inventory)))
                add({}, Message::tr("%1 would no longer be a %2 build.")
                            .arg(as::package(build.key()), as::text(*build)));
        }
    }

    /// An import that already has an error may trade it for the next.
    void addFindings() {
        const std::vector<Finding>& earlier = before_.report.findings;
        // In the environment that is being mended, the next warning may come to light.
        const Severity least = intent_.environment.isEmpty() ? Severity::Warning : Severity::Error;
        for (const Finding& finding : after_.report.findings) {
            const bool isExcused = std::ranges::any_of(earlier, [&](const Finding& old) {
                const bool isSame = old.rule == finding.rule && ospath::same(old.culprit, finding.culprit);
                return (isSame && old.severity >= finding.severity) ||
                       (old.severity == Severity::Error &&
                        (old.module == finding.module || old.module.isEmpty()));
            });
            const bool isToldAsNeed =
                before_.isReached && finding.severity == Severity::Warning &&
                (finding.rule == u"package-missing" || finding.rule == u"version-conflict");
            if (finding.severity < least || isExcused || isToldAsNeed || !worked(finding.module))
                continue;
            if (finding.modules.isEmpty())
                add(packageOf(finding.module), finding.title);
            else
                addFailure(packageOf(finding.module), finding.modules.first(), finding.title);
        }
    }

private:
    void add(const QString& package, const Message& sentence) {
        // One sentence for each package says enough.
        if (package.isEmpty() || std::ranges::find(harm_, package, &Shift::package) == harm_.end())
            harm_.push_back({path_, package, sentence});
    }

    void addFailure(const QString& package, const QString& module, const Argument& why) {
        add(package, Message::tr("\"import %1\" would fail: %2").arg(as::package(module), why));
    }

    /// The package's next release no longer has the module, or the fix is to remove it.
    bool isGivenUp(const QString& module, const Import& was) const {
        const Environment& environment = after_.report.environment;
        const auto now = after_.imports.find(module);
        const bool isStillListed = std::ranges::find(environment.packages, now->second.record,
                                                     &Package::metadata) != environment.packages.end();
        return intent_.changed.contains(was.package) && !isStillListed;
    }

    bool wasBroken(const QString& package) const {
        const auto has = [&](bool failed) {
            return std::ranges::any_of(before_.imports, [&](const auto& item) {
                return item.second.package == package && (item.second.verdict == Verdict::Fails) == failed;
            });
        };
        return has(true) && !has(false);
    }

    /// What was absent or failed had nothing to lose.
    bool worked(const QString& module) const {
        const auto was = before_.imports.find(module.section(u'.', 0, 0));
        if (module.isEmpty() || !before_.isReached)
            return true;
        return was != before_.imports.end() && was->second.verdict != Verdict::Fails;
    }

    QString packageOf(const QString& module) const {
        const auto found = before_.imports.find(module.section(u'.', 0, 0));
        if (found == before_.imports.end())
            return {};
        return found->second.package;
    }

    const EnvironmentStanding& before_;
    const EnvironmentStanding& after_;
    QString path_;
    Intent intent_;
    std::vector<Shift>& harm_;
};

} // namespace

Message describeUnmet(const Need& need) {
    const Argument requirer = as::package(need.requirer);
    const Argument version = as::version(need.requirerVersion);
    if (need.isAbsent)
        return Message::tr("%1 %2 needs %3, which would not be installed.")
            .arg(requirer, version, as::package(need.spec));
    return Message::tr("%1 %2 needs %3, and would get %4 %5.")
        .arg(requirer, version, as::package(need.spec), as::package(need.name), as::version(need.found));
}

std::vector<Need> newlyUnmet(const EnvironmentStanding& before, const EnvironmentStanding& after) {
    std::vector<Need> needs = after.needs;
    std::erase_if(needs, [&](const Need& need) {
        return need.isMet || need.hasStandIn || std::ranges::any_of(before.needs, [&](const Need& each) {
                   return each.requirer == need.requirer && each.name == need.name && !each.isMet;
               });
    });
    return needs;
}

std::vector<Shift> findHarm(const Standing& before, const Standing& after, const Intent& intent) {
    std::vector<Shift> all;
    for (const auto& [path, was] : before.environments) {
        const auto now = after.environments.find(path);
        std::vector<Shift> harm;
        if (now == after.environments.end()) {
            harm.push_back({path, {}, Message::tr("It would no longer be a Python environment.")});
        } else {
            Comparison comparison(was, now->second, intent, harm);
            comparison.addNeeds();
            comparison.addFindings();
            comparison.addImports();
            comparison.addGpuBuilds(before.inventory);
        }
        std::ranges::move(harm, std::back_inserter(all));
    }
    return all;
}

std::vector<Shift> findGains(const Standing& before, const Standing& after) {
    std::vector<Shift> gains;
    for (const auto& [path, now] : after.environments) {
        const auto earlier = before.environments.find(path);
        for (const auto& [module, import] : now.imports) {
            if (earlier == before.environments.end() || import.verdict != Verdict::Loads ||
                module.startsWith(u'_'))
                continue;
            const auto was = earlier->second.imports.find(module);
            if (was == earlier->second.imports.end() || was->second.verdict == Verdict::Fails)
                gains.push_back({path, import.package,
                                 Message::tr("import %1", "Python's statement").arg(as::package(module))});
        }
    }
    return gains;
}

QMap<QString, QStringList> findAiling(const Standing& before, const Standing& after) {
    QMap<QString, QStringList> ailing;
    // NOLINTNEXTLINE(readability-suspicious-call-argument): what the way back would break.
    for (const Shift& shift : findHarm(after, before, {}))
        ailing[shift.environment].append(shift.package);
    for (const auto& [path, standing] : before.environments) {
        for (const auto& [module, import] : standing.imports) {
            if (import.verdict == Verdict::Fails)
                ailing[path].append(import.package);
        }
    }
    for (QStringList& packages : ailing)
        packages = ospath::unique(packages);
    return ailing;
}

Messages sentencesOf(const std::vector<Shift>& shifts, const QString& home) {
    Messages sentences;
    for (const Shift& shift : shifts) {
        if (shift.environment == home)
            sentences.append(shift.sentence);
        else
            sentences.append(Message::tr("%1: %2", "an environment and what changes in it")
                                 .arg(as::path(shift.environment), shift.sentence));
    }
    return sentences;
}

} // namespace envscope
