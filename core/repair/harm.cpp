#include "core/base/ospath.h"
#include "core/base/text.h"
#include "core/inventory/packages.h"
#include "core/repair/standing.h"

#include <algorithm>

namespace envscope {
namespace {

using Import = EnvironmentStanding::Import;

/// One environment before and after a change.
class Comparison {
public:
    Comparison(const EnvironmentStanding& before, const EnvironmentStanding& after, const Intent& intent,
               std::vector<Shift>& harm)
        : before_(before), after_(after), path_(before.report.environment.path),
          intent_(path_ == intent.environment || path_ == intent.holder ? intent : Intent()), harm_(harm) {}

    void addImports() {
        for (const auto& [module, was] : before_.imports) {
            const auto now = after_.imports.find(module);
            if (was.verdict == Verdict::Fails || now == after_.imports.end() || isGivenUp(module, was))
                continue;
            if (now->second.verdict == Verdict::Fails) {
                add(was.package, Text::tr("\"import %1\" would fail: %2").arg(module, now->second.message));
            } else if (const QString lost = newlyUnfound(was, now->second); !lost.isEmpty()) {
                add(was.package, Text::tr("%1 imports %2, which would be gone.").arg(module, lost));
            }
        }
    }

    void addNeeds() {
        for (const Need& need : after_.needs) {
            const auto earlier = std::ranges::find_if(before_.needs, [&](const Need& each) {
                return each.requirer == need.requirer && each.name == need.name && !each.isMet;
            });
            if (need.isMet || need.hasStandIn || earlier != before_.needs.end() || wasBroken(need.requirer))
                continue;
            add(need.requirer, need.isAbsent ? Text::tr("%1 %2 needs %3, which would not be installed.")
                                                   .arg(need.requirer, need.requirerVersion, need.spec)
                                             : Text::tr("%1 %2 needs %3, and would get %4 %5.")
                                                   .arg(need.requirer, need.requirerVersion, need.spec,
                                                        need.name, need.found));
        }
    }

    void addGpuBuilds(bool hasNvidiaCard) {
        for (auto build = before_.gpuBuilds.begin(); build != before_.gpuBuilds.end(); ++build) {
            const bool isNamed = std::ranges::any_of(intent_.named, [&](const QString& name) {
                return moduleNamedBy({.name = name, .isConda = name == u"pytorch"}) == build.key();
            });
            // A fix may trade a build that no card here can run for one that works.
            const bool isUseless = *build == u"CUDA"
                                       ? !hasNvidiaCard
                                       : hasNvidiaCard && after_.gpuBuilds.value(build.key()) == u"CUDA";
            if (after_.gpuBuilds.value(build.key()) != *build && !(isNamed && isUseless))
                add({}, Text::tr("%1 would no longer be a %2 build.").arg(build.key(), *build));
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
            if (finding.severity >= least && !isExcused && !isToldAsNeed && worked(finding.module))
                add(packageOf(finding.module), finding.title.text());
        }
    }

private:
    void add(const QString& package, const QString& sentence) {
        // One sentence for each package says enough.
        if (package.isEmpty() || std::ranges::find(harm_, package, &Shift::package) == harm_.end())
            harm_.push_back({path_, package, sentence});
    }

    /// The package's next release no longer has the module, or the fix is to remove it.
    bool isGivenUp(const QString& module, const Import& was) const {
        const Environment& environment = after_.report.environment;
        const auto now = after_.imports.find(module);
        const bool isStillListed = std::ranges::find(environment.packages, now->second.record,
                                                     &Package::metadata) != environment.packages.end();
        return intent_.changed.contains(was.package) && !isStillListed;
    }

    /// A package that is itself replaced may import other things than it did.
    QString newlyUnfound(const Import& was, const Import& now) const {
        const auto lost = std::ranges::find_if(now.unfoundModules, [&](const QString& name) {
            return !was.unfoundModules.contains(name) && wasImportedBefore(name, was);
        });
        return lost == now.unfoundModules.end() ? QString() : *lost;
    }

    /// Only an unchanged package's own import proves that, and not one that the new release of another makes.
    bool wasImportedBefore(const QString& name, const Import& was) const {
        const auto supplier = before_.imports.find(name.section(u'.', 0, 0));
        const auto next = after_.imports.find(name.section(u'.', 0, 0));
        return !intent_.changed.contains(was.package) && supplier != before_.imports.end() &&
               next != after_.imports.end() && !next->second.unfoundModules.contains(name) &&
               std::ranges::none_of(after_.imports, [&](const auto& other) {
                   return intent_.changed.contains(other.second.package) &&
                          other.second.unfoundModules.contains(name);
               });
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
        const auto was = before_.imports.find(module);
        if (module.isEmpty() || !before_.isReached)
            return true;
        return was != before_.imports.end() && was->second.verdict != Verdict::Fails;
    }

    QString packageOf(const QString& module) const {
        const auto found = before_.imports.find(module);
        return found == before_.imports.end() ? QString() : found->second.package;
    }

    const EnvironmentStanding& before_;
    const EnvironmentStanding& after_;
    QString path_;
    Intent intent_;
    std::vector<Shift>& harm_;
};

} // namespace

std::vector<Shift> findHarm(const Standing& before, const Standing& after, const Intent& intent) {
    std::vector<Shift> all;
    for (const auto& [path, was] : before.environments) {
        const auto now = after.environments.find(path);
        std::vector<Shift> harm;
        if (now == after.environments.end()) {
            harm.push_back({path, {}, Text::tr("It would no longer be a Python environment.")});
        } else {
            Comparison comparison(was, now->second, intent, harm);
            comparison.addNeeds();
            comparison.addFindings();
            comparison.addImports();
            comparison.addGpuBuilds(before.hasNvidiaCard);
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
                gains.push_back({path, import.package, "import " + module});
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

QStringList sentencesOf(const std::vector<Shift>& shifts, const QString& home) {
    QStringList sentences;
    for (const Shift& shift : shifts)
        sentences.append(shift.environment == home ? shift.sentence
                                                   : QString(shift.environment + ": " + shift.sentence));
    return sentences;
}

} // namespace envscope
