#include "core/model/scan.h"

#include "core/base/ospath.h"

#include <algorithm>

namespace envscope {
namespace {

bool contains(const std::vector<Finding>& findings, Severity severity) {
    return std::ranges::find(findings, severity, &Finding::severity) != findings.end();
}

bool failsOn(const ImportResult& import, const QString& dll) {
    return std::ranges::any_of(import.loads, [&](const Load& load) {
        return load.doesHarm() && std::ranges::any_of(load.requests, [&](const Request& request) {
                   return request.problem != Problem::None && ospath::same(request.name, dll);
               });
    });
}

} // namespace

bool EnvironmentReport::has(Severity severity) const {
    return contains(findings, severity);
}

bool EnvironmentReport::has(Verdict verdict) const {
    return startup.verdict == verdict ||
           std::ranges::find(imports, verdict, &ImportResult::verdict) != imports.end();
}

bool EnvironmentReport::isBroken() const {
    return has(Severity::Error) || startup.verdict == Verdict::Fails ||
           std::ranges::any_of(imports, [](const ImportResult& import) {
               return import.verdict == Verdict::Fails &&
                      std::ranges::find(import.otherStarts, Verdict::Loads, &OtherStart::verdict) ==
                          import.otherStarts.end();
           });
}

EnvironmentReport narrowedTo(const EnvironmentReport& report, size_t import) {
    EnvironmentReport part = report;
    const auto first = std::ranges::find_if(part.imports.rend() - static_cast<qsizetype>(import) - 1,
                                            part.imports.rend(), &ImportResult::opensProcess);
    const auto last = std::ranges::find_if(part.imports.begin() + static_cast<qsizetype>(import) + 1,
                                           part.imports.end(), &ImportResult::opensProcess);
    part.imports = std::vector(first == part.imports.rend() ? part.imports.begin() : first.base() - 1, last);
    std::erase_if(part.realRuns, [&](const RealRun& run) {
        return std::ranges::find(part.imports, run.module, &ImportResult::module) == part.imports.end();
    });
    std::erase_if(part.findings, [&](const Finding& finding) {
        return !finding.module.isEmpty() && std::ranges::none_of(part.imports, [&](const ImportResult& each) {
            return each.module == finding.module ||
                   std::ranges::find(each.builds, finding.module, &Build::module) != each.builds.end() ||
                   failsOn(each, finding.evidence.dll);
        });
    });
    return part;
}

void sortByUrgency(std::vector<EnvironmentReport>& reports) {
    std::ranges::sort(reports, {}, [](const EnvironmentReport& report) {
        return std::tuple(!report.has(Severity::Error), !report.isBroken(), !report.has(Severity::Warning),
                          !report.has(Verdict::Unknown), report.imports.empty(),
                          ospath::key(report.environment.path));
    });
}

bool Scan::hasError() const {
    return contains(findings, Severity::Error) ||
           std::ranges::any_of(environments,
                               [](const EnvironmentReport& each) { return each.has(Severity::Error); });
}

} // namespace envscope
