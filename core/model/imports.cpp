#include "core/model/imports.h"

#include "core/base/ospath.h"

#include <algorithm>
#include <iterator>

namespace envscope {
namespace {

bool failsOn(const ImportResult& import, const QString& dll) {
    return !dll.isEmpty() && std::ranges::any_of(import.loads, [&](const Load& load) {
        return load.doesHarm() && std::ranges::any_of(load.requests, [&](const Request& request) {
                   return request.problem != Problem::None && ospath::same(request.name, dll);
               });
    });
}

bool reaches(const ImportResult& import, const QString& framework) {
    return std::ranges::find(import.builds, framework, &Build::module) != import.builds.end();
}

bool concernsAny(const Finding& finding, const std::vector<ImportResult>& imports) {
    return std::ranges::any_of(imports, [&](const ImportResult& each) { return concerns(finding, each); });
}

/// A finding that concerns no import at all is in every part, or it would be seen in none.
EnvironmentReport partWith(const EnvironmentReport& report, std::vector<ImportResult> imports) {
    EnvironmentReport part{.environment = report.environment,
                           .startup = report.startup,
                           .imports = std::move(imports),
                           .cudnn = report.cudnn,
                           .msvcRuntimes = report.msvcRuntimes,
                           .host = report.host,
                           .askedModules = report.askedModules,
                           .depth = report.depth,
                           .isUnfinished = report.isUnfinished,
                           .cudaRuntimes = report.cudaRuntimes,
                           .toolchain = report.toolchain};
    std::ranges::copy_if(report.realRuns, std::back_inserter(part.realRuns), [&](const RealRun& run) {
        return std::ranges::find(part.imports, run.module, &ImportResult::module) != part.imports.end();
    });
    std::ranges::copy_if(report.findings, std::back_inserter(part.findings), [&](const Finding& finding) {
        return (finding.module.isEmpty() && finding.modules.isEmpty()) ||
               concernsAny(finding, part.imports) || !concernsAny(finding, report.imports);
    });
    return part;
}

} // namespace

bool isFramework(const ImportResult& import) {
    // NumPy has a recipe, though it is no framework.
    if (import.recipe == u"plain" || import.recipe == u"numpy" || import.module.contains(u'.'))
        return false;
    return import.builds.empty() || reaches(import, import.module);
}

bool isProminent(const EnvironmentReport& report, const ImportResult& import) {
    return report.depth == Depth::Quick || !report.askedModules.isEmpty() || isFramework(import);
}

bool hasProminentImport(const EnvironmentReport& report) {
    return std::ranges::any_of(report.imports,
                               [&](const ImportResult& each) { return isProminent(report, each); });
}

bool isFailure(const ImportResult& import) {
    return import.verdict == Verdict::Fails && !import.isByDesign;
}

bool isProblem(const ImportResult& import) {
    return isFailure(import) || import.verdict == Verdict::Unknown;
}

bool concerns(const Finding& finding, const ImportResult& import) {
    return finding.module == import.module || finding.modules.contains(import.module) ||
           reaches(import, finding.module) || failsOn(import, finding.evidence.dll);
}

EnvironmentReport narrowedTo(const EnvironmentReport& report, size_t import) {
    auto first = report.imports.begin() + static_cast<qsizetype>(import);
    const auto last = std::find_if(first + 1, report.imports.end(),
                                   [](const ImportResult& each) { return each.opensProcess; });
    while (first != report.imports.begin() && !first->opensProcess)
        --first;
    EnvironmentReport part = partWith(report, {first, last});
    if (!isProminent(report, *first))
        part.askedModules = {first->module};
    return part;
}

EnvironmentReport prominentPartOf(const EnvironmentReport& report) {
    std::vector<ImportResult> imports;
    std::ranges::copy_if(report.imports, std::back_inserter(imports),
                         [&](const ImportResult& each) { return isProminent(report, each); });
    return partWith(report, std::move(imports));
}

ImportTally tallyOf(const EnvironmentReport& report) {
    ImportTally tally;
    for (const ImportResult& import : report.imports) {
        if (import.verdict == Verdict::Loads)
            ++tally.loading;
        else if (import.verdict != Verdict::Fails)
            ++tally.unknown;
        else if (import.isByDesign)
            ++tally.failingByDesign;
        else
            ++tally.failing;
    }
    return tally;
}

bool isLargelyUnknown(const EnvironmentReport& report) {
    const ImportTally tally = tallyOf(report);
    const bool mayStart = report.startup.verdict == Verdict::Unknown && report.environment.partOf.isEmpty();
    return mayStart || tally.unknown * 4 > tally.total() ||
           std::ranges::any_of(report.imports, [&](const ImportResult& each) {
               return each.verdict == Verdict::Unknown && isProminent(report, each);
           });
}

} // namespace envscope
