#include "core/scan_result.h"

#include "core/machine/winpath.h"

#include <algorithm>

namespace envscope {
namespace {

bool contains(const std::vector<Finding>& findings, Severity severity) {
    return std::ranges::find(findings, severity, &Finding::severity) != findings.end();
}

} // namespace

bool EnvironmentReport::has(Severity severity) const {
    return contains(findings, severity);
}

bool EnvironmentReport::has(Verdict verdict) const {
    return startup.verdict == verdict ||
           std::ranges::find(imports, verdict, &ImportResult::verdict) != imports.end();
}

void sortByUrgency(std::vector<EnvironmentReport>& reports) {
    std::ranges::sort(reports, {}, [](const EnvironmentReport& report) {
        return std::tuple(!report.has(Severity::Error), !report.has(Verdict::Fails),
                          !report.has(Severity::Warning), !report.has(Verdict::Unknown),
                          report.imports.empty(), winpath::key(report.environment.path));
    });
}

bool Scan::hasError() const {
    return contains(findings, Severity::Error) ||
           std::ranges::any_of(environments,
                               [](const EnvironmentReport& each) { return each.has(Severity::Error); });
}

} // namespace envscope
