#include "core/rules/real_run.h"

#include "core/rules/rules.h"

#include <algorithm>

namespace envscope {
namespace {

bool isAboutTheGpu(const Finding& finding) {
    return std::ranges::any_of(allRules(), [&](const Rule* rule) {
        return rule->family == Family::Gpu && finding.rule == QLatin1StringView(rule->id);
    });
}

bool isAboutALaterLoad(const Finding& finding, const ImportResult& import) {
    return std::ranges::any_of(import.loads, [&](const Load& load) {
        return load.loss != Loss::Nothing &&
               std::ranges::find(load.requests, finding.evidence.dll, &Request::name) != load.requests.end();
    });
}

bool disproves(const RealRun& real, const Finding& finding, const ImportResult& import) {
    // A file that no import reached is still gone.
    if (!isErrorOf(finding, import) ||
        (finding.rule == u"damaged-file" && finding.evidence.dll.isEmpty() && finding.modules.isEmpty()))
        return false;
    if (real.gpu.verdict == Verdict::Loads)
        return true;
    return real.predicted == Verdict::Fails && real.import.verdict == Verdict::Loads &&
           !isAboutTheGpu(finding) && !isAboutALaterLoad(finding, import);
}

Finding retractionOf(Finding finding) {
    finding.severity = Severity::Note;
    finding.explanation += Message::tr("A real run worked, so this prediction was wrong.");
    return finding;
}

} // namespace

bool isErrorOf(const Finding& finding, const ImportResult& import) {
    return finding.severity == Severity::Error &&
           (finding.module == import.module || finding.module.isEmpty() ||
            finding.modules.contains(import.module));
}

std::vector<Finding> findingsAfter(const RealRun& real, const EnvironmentReport& report,
                                   const ImportResult& import) {
    std::vector<Finding> unforeseen = findingsOf(applyRules(report, import, real), report.environment.path);
    std::vector<Finding> all;
    all.reserve(report.findings.size() + unforeseen.size());
    for (const Finding& finding : report.findings)
        all.push_back(disproves(real, finding, import) ? retractionOf(finding) : finding);
    for (Finding& finding : unforeseen) {
        // What imports a failing module fails with its words.
        const auto same = std::ranges::find_if(all, [&](const Finding& known) {
            return known.rule == finding.rule && known.explanation.text() == finding.explanation.text();
        });
        Finding& cause = same == all.end() ? all.emplace_back(std::move(finding)) : *same;
        if (real.import.verdict == Verdict::Fails)
            cause.modules.append(import.module);
    }
    return all;
}

} // namespace envscope
