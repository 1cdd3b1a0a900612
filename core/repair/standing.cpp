#include "core/repair/standing.h"

#include "core/imports/replay.h"
#include "core/inventory/environment_reader.h"
#include "core/inventory/packages.h"
#include "core/loader/system.h"
#include "core/managers/gpu_builds.h"
#include "core/python/name.h"

#include <QThread>

#include <future>

namespace envscope {
namespace {

using Imports = std::map<QString, EnvironmentStanding::Import>;

void replayAll(const System& system, const Inventory& inventory, const Environment& environment,
               Imports& imports, const std::atomic_bool& cancelled) {
    std::vector<Imports::value_type*> items;
    for (Imports::value_type& item : imports)
        items.push_back(&item);
    std::atomic_size_t next = 0;
    const auto work = [&] {
        const Replayer fresh(system, inventory, environment, {});
        for (size_t index = next++; index < items.size() && !cancelled; index = next++) {
            auto& [module, import] = *items[index];
            const ImportResult result = fresh.inSeparateProcesses({{module}}).imports.front();
            import.verdict = result.verdict;
            import.message = result.message;
            import.unfoundModules = result.unfoundModules;
        }
    };
    std::vector<std::future<void>> workers;
    for (size_t count = 0;
         count < std::min<size_t>(items.size(), static_cast<size_t>(QThread::idealThreadCount())); ++count)
        workers.push_back(std::async(std::launch::async, work));
    for (std::future<void>& worker : workers)
        worker.get();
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

void deepen(const System& system, const Inventory& inventory, EnvironmentStanding& standing,
            const std::atomic_bool& cancelled) {
    const Environment& environment = standing.report.environment;
    const PackageIndex index(system.disk(), environment);
    for (const Package& package : environment.packages) {
        for (const QString& module : index.modulesOf(package))
            standing.imports.insert_or_assign(
                module, EnvironmentStanding::Import{package.metadata, normalName(package.name)});
    }
    for (const QString& module : environment.editableModules.keys())
        standing.imports.try_emplace(module);
    for (const ImportResult& import : standing.report.imports)
        standing.imports.try_emplace(import.module);
    replayAll(system, inventory, environment, standing.imports, cancelled);
    standing.needs = index.needs();
    standing.gpuBuilds = gpuBuildsIn(index, standing.report);
}

Standing standingOf(const Machine& machine, const Scan& scan, const Standing& earlier, const Reach& reach,
                    const std::atomic_bool& cancelled) {
    const Binaries binaries(machine.disk());
    const System system(machine, binaries);
    Standing standing{.hasNvidiaCard = scan.inventory.hasNvidiaCard};
    for (const EnvironmentReport& report : scan.environments) {
        EnvironmentStanding& own = standing.environments[report.environment.path];
        own.report = report;
        if (const auto known = earlier.environments.find(report.environment.path);
            known != earlier.environments.end())
            own.imports = known->second.imports;
        own.isReached = reach(report.environment);
        if (own.isReached)
            deepen(system, scan.inventory, own, cancelled);
    }
    return standing;
}

} // namespace

Standing takeStanding(const Machine& machine, const ScanRequest& request, const Reach& reach,
                      const std::atomic_bool& cancelled) {
    Scan scan = runScan(machine, {.walk = request.walk, .addedFolders = request.addedFolders}, cancelled);
    ScanRequest unlisted{request.environments};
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
    ScanRequest same;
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
