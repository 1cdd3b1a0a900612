#include "core/scan_result.h"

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

bool Scan::hasError() const {
    return contains(findings, Severity::Error) ||
           std::ranges::any_of(environments,
                               [](const EnvironmentReport& each) { return each.has(Severity::Error); });
}

} // namespace envscope
