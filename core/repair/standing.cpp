#include "core/repair/standing.h"

#include "core/imports/replay.h"
#include "core/inventory/environment_reader.h"
#include "core/inventory/packages.h"
#include "core/loader/system.h"
#include "core/managers/gpu_builds.h"
#include "core/model/gpu_use.h"
#include "core/python/name.h"

#include <algorithm>

namespace envscope {
namespace {

using Imports = std::map<QString, EnvironmentStanding::Import>;

/// The report has most of them. The others are gone, or were asked for by name.
void fillVerdicts(const System& system, const Inventory& inventory, const EnvironmentReport& report,
                  const std::shared_ptr<OutlinePool>& pool, Imports& imports) {
    Outlines outlines(pool);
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

QMap<QString, QString> gpuBuildsIn(const PackageIndex& index, const EnvironmentReport& report) {
    QMap<QString, QString> kinds;
    for (const ImportResult& import : report.imports) {
        for (const Build& build : import.builds)
            kinds.insert(build.module, platformOf(build));
    }
    for (const auto& [name, installed] : index.distributions()) {
        if (const QString kind = gpuKindOf(index, installed); !kind.isEmpty())
            kinds.insert(moduleNamedBy({.name = name}), kind);
    }
    kinds.removeIf([](const auto& item) { return item.value().isEmpty(); });
    return kinds;
}

void takeIn(const Machine& machine, const Standing& whole, EnvironmentReport report,
            EnvironmentStanding& standing) {
    const Binaries binaries(machine.disk());
    const System system(machine, binaries);
    standing.report = std::move(report);
    standing.isReached = true;
    const Environment& environment = standing.report.environment;
    const PackageIndex index(system.disk(), environment);
    for (const Package& package : environment.packages) {
        for (const QString& module : index.modulesOf(package))
            standing.imports.insert_or_assign(
                module, EnvironmentStanding::Import{package.metadata, normalName(package.name)});
    }
    for (const ImportResult& import : standing.report.imports)
        standing.imports.try_emplace(import.topModule());
    fillVerdicts(system, whole.inventory, standing.report, whole.outlines, standing.imports);
    standing.needs = index.needs();
    standing.gpuBuilds = gpuBuildsIn(index, standing.report);
}

void addQuick(const Machine& machine, const ScanRequest& request, const std::atomic_bool& cancelled,
              Standing& standing) {
    Scan scan = runScan(machine, request, cancelled);
    standing.inventory = scan.inventory;
    for (EnvironmentReport& report : scan.environments) {
        EnvironmentStanding& own = standing.environments[report.environment.path];
        own.report = std::move(report);
    }
}

void addFull(const Machine& machine, const QStringList& paths, const std::atomic_bool& cancelled,
             Standing& standing) {
    if (paths.isEmpty())
        return;
    Scan scan = runScan(machine, {.environments = paths, .outlines = standing.outlines}, cancelled);
    if (cancelled)
        return;
    standing.inventory = scan.inventory;
    for (EnvironmentReport& report : scan.environments) {
        EnvironmentStanding& own = standing.environments[report.environment.path];
        takeIn(machine, standing, std::move(report), own);
    }
}

bool hasSamePackages(const Environment& one, const Environment& other) {
    return one.path == other.path &&
           std::ranges::equal(one.packages, other.packages, {}, &Package::metadata, &Package::metadata);
}

} // namespace

Standing surveyMachine(const Machine& machine, const ScanRequest& request, const std::atomic_bool& cancelled,
                       const EnvironmentReport* known) {
    Standing standing{.outlines = std::make_shared<OutlinePool>()};
    if (known != nullptr)
        standing.environments[known->environment.path].report = *known;
    addQuick(machine, {.walk = request.walk, .addedFolders = request.addedFolders, .depth = Depth::Quick},
             cancelled, standing);
    ScanRequest unlisted{.environments = request.environments, .depth = Depth::Quick};
    unlisted.environments.removeIf([&](const QString& path) { return standing.environments.contains(path); });
    if (!unlisted.environments.isEmpty())
        addQuick(machine, unlisted, cancelled, standing);
    // What the user asked about counts, even where no package lists it.
    for (auto& [path, own] : standing.environments) {
        for (const QString& module : request.environments.contains(path) ? request.modules : QStringList())
            own.imports.try_emplace(module);
    }
    return standing;
}

void deepen(const Machine& machine, Standing& standing, const Reach& reach, const std::atomic_bool& cancelled,
            const EnvironmentReport* known) {
    QStringList paths;
    for (auto& [path, own] : standing.environments) {
        if (own.isReached || !reach(own.report.environment))
            continue;
        if (known != nullptr && hasSamePackages(known->environment, own.report.environment))
            takeIn(machine, standing, *known, own);
        else
            paths.append(path);
    }
    addFull(machine, paths, cancelled, standing);
}

Standing takeStandingAgain(const Machine& machine, const Standing& earlier,
                           const std::atomic_bool& cancelled) {
    Standing standing{.outlines = earlier.outlines};
    ScanRequest unreached{.depth = Depth::Quick};
    QStringList reached;
    for (const auto& [path, own] : earlier.environments) {
        if (!isEnvironment(machine.disk(), path))
            continue;
        (own.isReached ? reached : unreached.environments).append(path);
        standing.environments[path].imports = own.imports;
    }
    if (!unreached.environments.isEmpty())
        addQuick(machine, unreached, cancelled, standing);
    addFull(machine, reached, cancelled, standing);
    return standing;
}

} // namespace envscope
