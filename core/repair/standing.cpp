#include "core/repair/standing.h"

#include "core/imports/replay.h"
#include "core/inventory/environment_reader.h"
#include "core/inventory/packages.h"
#include "core/loader/system.h"
#include "core/managers/gpu_builds.h"
#include "core/python/name.h"

#include <algorithm>

namespace envscope {
namespace {

using Imports = std::map<QString, EnvironmentStanding::Import>;

/// The report has most of them. The others are gone, or were asked for by name.
void fillVerdicts(const System& system, const Inventory& inventory, const EnvironmentReport& report,
                  Imports& imports) {
    Outlines outlines;
    std::optional<Replayer> replayer;
    for (auto& [module, import] : imports) {
        const auto judged = std::ranges::find(report.imports, module, &ImportResult::module);
        if (judged == report.imports.end() && !replayer)
            replayer.emplace(system, inventory, report.environment, Start(), outlines, Replayer::Options());
        const ImportResult result = judged != report.imports.end() || !replayer
                                        ? *judged
                                        : replayer->inSeparateProcesses({{module}}).imports.front();
        import.verdict = result.verdict;
        import.message = result.message;
    }
}

QString gpuKindOf(const Build& build) {
    if (!build.hip.isEmpty())
        return "ROCm";
    if (!build.cuda.isEmpty())
        return "CUDA";
    return {};
}

QMap<QString, QString> gpuBuildsIn(const PackageIndex& index, const EnvironmentReport& report) {
    QMap<QString, QString> kinds;
    for (const ImportResult& import : report.imports) {
        for (const Build& build : import.builds)
            kinds.insert(build.module, gpuKindOf(build));
    }
    for (const auto& [name, installed] : index.distributions()) {
        if (const QString kind = gpuKindOf(index, installed); !kind.isEmpty())
            kinds.insert(moduleNamedBy({.name = name}), kind);
    }
    kinds.removeIf([](const auto& item) { return item.value().isEmpty(); });
    return kinds;
}

void deepen(const System& system, const Inventory& inventory, EnvironmentStanding& standing) {
    const Environment& environment = standing.report.environment;
    const PackageIndex index(system.disk(), environment);
    for (const Package& package : environment.packages) {
        for (const QString& module : index.modulesOf(package))
            standing.imports.insert_or_assign(
                module, EnvironmentStanding::Import{package.metadata, normalName(package.name)});
    }
    for (const ImportResult& import : standing.report.imports)
        standing.imports.try_emplace(import.topModule());
    fillVerdicts(system, inventory, standing.report, standing.imports);
    standing.needs = index.needs();
    standing.gpuBuilds = gpuBuildsIn(index, standing.report);
}

/// `scan` is a quick one. The environments that the change can reach are scanned again, in full.
Standing standingOf(const Machine& machine, const Scan& scan, const Standing& earlier, const Reach& reach,
                    const std::atomic_bool& cancelled) {
    ScanRequest reached;
    for (const EnvironmentReport& report : scan.environments) {
        if (reach(report.environment))
            reached.environments.append(report.environment.path);
    }
    const Scan deep = reached.environments.isEmpty() ? Scan() : runScan(machine, reached, cancelled);
    const Binaries binaries(machine.disk());
    const System system(machine, binaries);
    Standing standing{.hasNvidiaCard = scan.inventory.hasNvidiaCard};
    for (const EnvironmentReport& report : scan.environments) {
        EnvironmentStanding& own = standing.environments[report.environment.path];
        const auto judged =
            std::ranges::find(deep.environments, report.environment.path,
                              [](const EnvironmentReport& each) { return each.environment.path; });
        own.isReached = judged != deep.environments.end() && !cancelled;
        own.report = own.isReached ? *judged : report;
        if (const auto known = earlier.environments.find(report.environment.path);
            known != earlier.environments.end())
            own.imports = known->second.imports;
        if (own.isReached)
            deepen(system, scan.inventory, own);
    }
    return standing;
}

} // namespace

Standing takeStanding(const Machine& machine, const ScanRequest& request, const Reach& reach,
                      const std::atomic_bool& cancelled) {
    Scan scan =
        runScan(machine, {.walk = request.walk, .addedFolders = request.addedFolders, .depth = Depth::Quick},
                cancelled);
    ScanRequest unlisted{.environments = request.environments, .depth = Depth::Quick};
    unlisted.environments.removeIf([&](const QString& path) {
        return std::ranges::any_of(
            scan.environments, [&](const EnvironmentReport& each) { return each.environment.path == path; });
    });
    if (!unlisted.environments.isEmpty())
        std::ranges::move(runScan(machine, unlisted, cancelled).environments,
                          std::back_inserter(scan.environments));
    // What the user asked about counts, even where no package lists it.
    Standing asked;
    for (const QString& path : request.environments) {
        for (const QString& module : request.modules)
            asked.environments[path].imports.try_emplace(module);
    }
    return standingOf(machine, scan, asked, reach, cancelled);
}

Standing takeStandingAgain(const Machine& machine, const Standing& earlier,
                           const std::atomic_bool& cancelled) {
    ScanRequest same{.depth = Depth::Quick};
    for (const auto& [path, standing] : earlier.environments) {
        if (isEnvironment(machine.disk(), path))
            same.environments.append(path);
    }
    if (same.environments.isEmpty())
        return {};
    const Reach reach = [&](const Environment& environment) {
        const auto known = earlier.environments.find(environment.path);
        return known != earlier.environments.end() && known->second.isReached;
    };
    return standingOf(machine, runScan(machine, same, cancelled), earlier, reach, cancelled);
}

} // namespace envscope
