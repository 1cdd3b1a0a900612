#include "core/model/scan.h"

#include "core/base/ospath.h"
#include "core/model/imports.h"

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
    return startup.verdict == verdict || std::ranges::any_of(imports, [&](const ImportResult& import) {
               return import.verdict == verdict && !import.isByDesign;
           });
}

bool EnvironmentReport::isBroken() const {
    return has(Severity::Error) || startup.verdict == Verdict::Fails ||
           std::ranges::any_of(imports, [](const ImportResult& import) {
               return isFailure(import) &&
                      std::ranges::find(import.otherStarts, Verdict::Loads, &OtherStart::verdict) ==
                          import.otherStarts.end();
           });
}

void sortByUrgency(std::vector<EnvironmentReport>& reports) {
    std::ranges::sort(reports, {}, [](const EnvironmentReport& report) {
        return std::tuple(!report.has(Severity::Error), !report.isBroken(), !report.has(Severity::Warning),
                          !isLargelyUnknown(report), !hasProminentImport(report),
                          ospath::key(report.environment.path));
    });
}

bool Scan::hasError() const {
    return contains(findings, Severity::Error) ||
           std::ranges::any_of(environments,
                               [](const EnvironmentReport& each) { return each.has(Severity::Error); });
}

} // namespace envscope
