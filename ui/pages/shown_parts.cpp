#include "ui/pages/shown_parts.h"

#include "core/model/imports.h"

#include <algorithm>

namespace envscope::ui {

QString messageFor(const EnvironmentReport& report, const Finding& finding) {
    if (finding.severity == Severity::Note)
        return {};
    for (const ImportResult& import : report.imports) {
        const auto first = std::ranges::find_if(report.findings, [&](const Finding& each) {
            return (each.module.isEmpty() && each.modules.isEmpty()) || concerns(each, import);
        });
        if (isFailure(import) && first != report.findings.end() && &*first == &finding)
            return import.message;
    }
    return &finding == &report.findings.front() ? report.startup.message : QString();
}

bool needsChain(const EnvironmentReport& report) {
    return report.depth == Depth::Quick || report.startup.verdict != Verdict::Loads ||
           std::ranges::any_of(report.imports, [&](const ImportResult& each) {
               return isProminent(report, each) && (isFramework(each) || !each.builds.empty() ||
                                                    std::ranges::any_of(each.loads, &Load::doesHarm));
           });
}

EnvironmentReport graphedPartOf(const EnvironmentReport& report) {
    if (report.imports.empty())
        return report;
    const auto failing = std::ranges::find_if(report.imports, [](const ImportResult& each) {
        return isFailure(each) &&
               (!each.traceback.empty() || std::ranges::any_of(each.loads, &Load::doesHarm));
    });
    return narrowedTo(
        report, failing == report.imports.end() ? 0 : static_cast<size_t>(failing - report.imports.begin()));
}

} // namespace envscope::ui
