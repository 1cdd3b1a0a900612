#include "core/repair/try_install.h"

#include "core/managers/drivers.h"
#include "core/managers/pip_arguments.h"
#include "core/repair/planning/planner.h"

#include <algorithm>

namespace envscope {
namespace {

bool failed(const EnvironmentStanding& standing, const QString& module) {
    const auto top = standing.imports.find(module.section(u'.', 0, 0));
    if (top != standing.imports.end() && top->second.verdict == Verdict::Fails)
        return true;
    return std::ranges::any_of(standing.report.findings,
                               [&](const Finding& each) { return each.modules.contains(module); });
}

bool worked(const EnvironmentStanding& before, const QString& module) {
    return before.imports.contains(module.section(u'.', 0, 0)) && !failed(before, module);
}

bool isJudged(const EnvironmentStanding& standing, const QString& module) {
    const std::vector<ImportResult>& imports = standing.report.imports;
    return std::ranges::find(imports, module, &ImportResult::module) != imports.end();
}

void compareImports(const EnvironmentStanding& before, const EnvironmentStanding& after,
                    InstallTrial& trial) {
    const QString& path = before.report.environment.path;
    for (const auto& [module, now] : after.imports) {
        // Helpers that nobody imports by name come and go with each release.
        if (module.startsWith(u'_') || !(isJudged(before, module) || isJudged(after, module)))
            continue;
        const bool isNew = !before.imports.contains(module);
        if (now.verdict == Verdict::Fails && worked(before, module))
            trial.stopped.push_back({path, module, now.message});
        else if (now.verdict == Verdict::Fails && isNew)
            trial.stillborn.push_back({path, module, now.message});
        else if (now.verdict == Verdict::Loads && !worked(before, module))
            trial.started.append(module);
        else if (now.verdict == Verdict::Unknown && !isNew &&
                 before.imports.at(module).verdict == Verdict::Loads)
            trial.unchecked.append(module);
    }
}

void compareFindings(const EnvironmentStanding& before, const EnvironmentStanding& after,
                     InstallTrial& trial) {
    for (const Finding& finding : after.report.findings) {
        const bool isOld = std::ranges::any_of(before.report.findings, [&](const Finding& old) {
            return old.severity == Severity::Error &&
                   (isSameFinding(old, finding) ||
                    (finding.modules.isEmpty() && old.module == finding.module));
        });
        const QStringList modules = finding.modules.isEmpty() ? QStringList{finding.module} : finding.modules;
        if (finding.severity != Severity::Error || isOld ||
            std::ranges::none_of(modules,
                                 [&](const QString& each) { return each.isEmpty() || worked(before, each); }))
            continue;
        trial.causes.push_back(finding);
        for (const QString& module : finding.modules) {
            if (module.contains(u'.') && worked(before, module) && worked(after, module.section(u'.', 0, 0)))
                trial.stopped.push_back({before.report.environment.path, module, finding.evidence.exception});
        }
    }
}

InstallTrial trialOf(const Standing& before, const Take& take) {
    InstallTrial trial{.environment = take.whole.environment.path, .packages = take.staged->plan.packages};
    for (const auto& [path, now] : take.after->environments) {
        const EnvironmentStanding& was = before.environments.at(path);
        if (!now.isReached)
            continue;
        compareImports(was, now, trial);
        compareFindings(was, now, trial);
        for (auto build = was.gpuBuilds.begin(); build != was.gpuBuilds.end(); ++build) {
            if (now.gpuBuilds.value(build.key()) != *build)
                trial.lostBuilds.push_back({build.key(), *build});
        }
        std::ranges::transform(newlyUnmet(was, now), std::back_inserter(trial.conflicts), describeUnmet);
    }
    trial.started.removeDuplicates();
    return trial;
}

/// The same packages, chosen as a fix would choose them.
PackageChange withCare(PackageChange change) {
    change.isAsTyped = false;
    WheelRequest& request = change.wheels.front();
    if (request.choiceOptions.contains("--upgrade"))
        request.mode = WheelRequest::Mode::Upgrade;
    request.choiceOptions.removeIf([](const QString& option) { return option != u"--no-deps"; });
    return change;
}

/// With each release named that the manager would choose otherwise on its own.
Commands commandsFor(const Workshop& workshop, const Take& safe, const Take& typed) {
    const std::unique_ptr<Machine> machine = workshop.open();
    const Environment& environment = safe.whole.environment;
    const PackageIndex index(machine->disk(), environment);
    const auto installer =
        wheelInstallerFor(*machine, index, LockedProject::of(machine->disk(), environment));
    PackageChange change = safe.change;
    WheelRequest& last = change.wheels.back();
    const QStringList elsewhere = namesIn({.wheels = {change.wheels.begin(), change.wheels.end() - 1}});
    for (const std::vector<PackageVersions>* packages :
         {&safe.staged->plan.packages, &typed.staged->plan.packages}) {
        for (const PackageVersions& package : *packages) {
            const Distribution* installed = index.distribution(package.name);
            QString version = safe.versionOf(package.name);
            if (version.isEmpty() && installed != nullptr)
                version = installed->version;
            if (version.isEmpty() || version == typed.versionOf(package.name) ||
                elsewhere.contains(package.name))
                continue;
            last.requirements.removeIf(
                [&](const QString& text) { return nameIn(text) == package.name && !text.contains(u'['); });
            last.requirements.append(package.name + "==" + version);
        }
    }
    last.requirements.removeDuplicates();
    Commands commands{.isForSh = environment.os().isLinux()};
    for (WheelRequest& request : change.wheels) {
        if (change.isForUserSite)
            request.sourceOptions.append("--user");
        commands.list.append(installer->installCommand(request));
    }
    return commands;
}

void addSafeWay(Rehearser& rehearser, const Take& typed, InstallTrial& trial) {
    const std::vector<Finding> earlier = rehearser.start().home().report.findings;
    const auto isNew = [&](const Finding& finding) {
        return (finding.severity == Severity::Error || finding.rule == u"cpu-only-build") &&
               std::ranges::none_of(earlier, [&](const Finding& old) {
                   return isSameFinding(old, finding) && old.severity >= finding.severity;
               });
    };
    const auto installsWheels = [](const Fix& fix) {
        const auto* change = fix.actionAs<PackageChange>();
        return change != nullptr && !change->conda && change->removals.empty();
    };
    try {
        const Take safe =
            Planner(rehearser, {isNew, installsWheels}).solve(rehearser.play(withCare(typed.change)));
        const InstallTrial result = trialOf(rehearser.before(), safe);
        const bool isBetter = trial.breaksSomething() || result.conflicts.size() < trial.conflicts.size() ||
                              result.stillborn.size() < trial.stillborn.size();
        if (!isBetter || result.breaksSomething() || result.stillborn.size() > trial.stillborn.size())
            return;
        trial.safeCommands = commandsFor(rehearser.workshop(), safe, typed);
        trial.safePackages = result.packages;
    } catch (const InputError&) {
        // The answer stands without a safe way.
        return;
    }
}

} // namespace

InstallTrial tryInstall(const Workshop& workshop, const ScanRequest& request, const QStringList& arguments,
                        const QString& folder, const Progress& progress) {
    PackageChange change = readPipArguments(workshop.open()->disk(), folder, arguments);
    Rehearser rehearser(workshop, request, progress);
    change.environment = rehearser.environment().path;
    try {
        const Take typed = rehearser.play(change);
        InstallTrial trial = trialOf(rehearser.before(), typed);
        if (trial.breaksSomething() || !trial.conflicts.isEmpty() || !trial.stillborn.empty()) {
            progress.begin(Message::tr("Looking for a way to install it that breaks nothing."));
            addSafeWay(rehearser, typed, trial);
            throwIfCancelled(progress);
        }
        return trial;
    } catch (const NothingToChange&) {
        return {change.environment};
    }
}

} // namespace envscope
