#include "core/rules/neighbours.h"

#include "core/base/ospath.h"
#include "core/imports/frameworks/recipes.h"
#include "core/rules/evidence.h"

#include <algorithm>

namespace envscope {

const ImportResult* firstFrameworkOf(const EnvironmentReport& report) {
    const auto found = std::ranges::find_if(report.imports, [&](const ImportResult& import) {
        return !report.askedModules.isEmpty() || frameworkModules().contains(import.module);
    });
    return found == report.imports.end() ? nullptr : &*found;
}

const QStringList& Neighbours::pathsOf(const QString& dll) const {
    if (const auto known = pathsByName_.constFind(dll); known != pathsByName_.cend())
        return *known;
    const Disk& disk = surroundings_.system.disk();
    QStringList paths;
    for (const EnvironmentReport& report : reports_) {
        for (const QString& folder : dllFoldersOf(disk, report.environment))
            paths.append(disk.file(ospath::join(folder, dll)));
    }
    return *pathsByName_.insert(dll, ospath::unique(paths));
}

std::vector<Copy> Neighbours::copiesBeyond(const Evidence& evidence) const {
    constexpr size_t maxCopies = 10;
    if (evidence.dll.isEmpty())
        return {};
    std::vector<Copy> copies;
    for (const QString& path : pathsOf(evidence.dll)) {
        const bool isListed = evidence.chain.contains(path) ||
                              std::ranges::find(evidence.copies, path, &Copy::path) != evidence.copies.end();
        if (!isListed && copies.size() < maxCopies)
            copies.push_back(
                {path, surroundings_.system.binaries().open(path)->version(), LossReason::OtherEnvironment});
    }
    return copies;
}

const Environment* Neighbours::holderOf(const QString& module, const QString& except) const {
    const auto holds = [&](const Environment& other) {
        return other.defect.kind == Defect::Kind::None && other.path != except &&
               surroundings_.system.disk().isFile(
                   ospath::join(other.sitePackages, module + R"(\__init__.py)"));
    };
    if (const auto scanned = std::ranges::find_if(reports_, holds, &EnvironmentReport::environment);
        scanned != reports_.end())
        return &scanned->environment;
    const auto listed = std::ranges::find_if(surroundings_.listed, holds);
    return listed == surroundings_.listed.end() ? nullptr : &*listed;
}

const EnvironmentReport* Neighbours::firstThatLoads() const {
    const auto found = std::ranges::find_if(reports_, [](const EnvironmentReport& each) {
        const ImportResult* framework = firstFrameworkOf(each);
        return framework != nullptr && framework->verdict == Verdict::Loads;
    });
    return found == reports_.end() ? nullptr : &*found;
}

} // namespace envscope
