#include "core/rules/rules.h"

#include "core/machine/winpath.h"
#include "core/rules/evidence.h"

#include <algorithm>
#include <array>

namespace envscope {
namespace {

struct Explainer {
    const char* rule;
    Explanation (*explain)(const Case&, const Fault&);
};

struct Inspector {
    const char* rule;
    Diagnoses (*inspect)(const Case&);
};

/// The first to claim a fault speaks for it, so the more specific come first.
constexpr std::array explainers{
    Explainer{"environment-broken", explainEnvironmentBroken},
    Explainer{"leftover-file", explainLeftoverFile},
    Explainer{"python-mismatch", explainPythonMismatch},
    Explainer{"wrong-architecture", explainWrongArchitecture},
    Explainer{"damaged-file", explainDamagedFile},
    Explainer{"msvc-runtime-outdated", explainMsvcRuntimeOutdated},
    Explainer{"msvc-runtime-missing", explainMsvcRuntimeMissing},
    Explainer{"driver-missing", explainDriverMissing},
    Explainer{"dll-shadowed", explainDllShadowed},
    Explainer{"dll-not-searched", explainDllNotSearched},
    // It reads whole files to hash them, so it waits until the cheap explanations have passed.
    Explainer{"damaged-file", explainAlteredFile},
    Explainer{"dll-missing", explainDllMissing},
    Explainer{"symbol-missing", explainSymbolMissing},
};

constexpr std::array inspectors{
    Inspector{"environment-broken", inspectEnvironmentBroken},
    Inspector{"damaged-file", inspectDamagedFiles},
    Inspector{"driver-missing", inspectDriverMissing},
    Inspector{"leftover-file", inspectLeftoverFiles},
    Inspector{"msvc-runtime-outdated", inspectMsvcRuntimeAge},
};

/// Returns the new finding, or null if it only echoes an earlier one.
Finding* merge(Diagnoses& all, const char* rule, Diagnosis next) {
    const auto earlier = std::ranges::find_if(all, [&](const Diagnosis& each) {
        return winpath::same(each.finding.culprit, next.finding.culprit) ||
               (!next.cause.isEmpty() && each.cause == next.cause);
    });
    if (earlier == all.end()) {
        next.finding.rule = rule;
        return &all.emplace_back(std::move(next)).finding;
    }
    QStringList& facts = earlier->finding.evidence.facts;
    const QString also = Text::tr("Also: %1.").arg(next.finding.title);
    if (!winpath::same(earlier->finding.culprit, next.finding.culprit) && !facts.contains(also))
        facts.append(also);
    return nullptr;
}

void explain(const Case& subject, const Fault& fault, Diagnoses& all) {
    for (const Explainer& explainer : explainers) {
        Explanation diagnosis = explainer.explain(subject, fault);
        if (!diagnosis)
            continue;
        if (Finding* finding = merge(all, explainer.rule, std::move(*diagnosis))) {
            const QStringList facts = finding->evidence.facts;
            finding->module = fault.import.module;
            finding->evidence = evidenceFor(subject, fault);
            finding->evidence.facts = facts;
        }
        return;
    }
}

} // namespace

std::vector<Finding> applyRules(const Case& subject) {
    Diagnoses all;
    for (const Fault& fault : subject.faults())
        explain(subject, fault, all);
    for (const Inspector& inspector : inspectors) {
        for (Diagnosis& diagnosis : inspector.inspect(subject))
            merge(all, inspector.rule, std::move(diagnosis));
    }

    std::vector<Finding> findings;
    for (Diagnosis& diagnosis : all) {
        Finding& finding = findings.emplace_back(std::move(diagnosis.finding));
        for (Fix& fix : finding.fixes)
            fix.id = makeFixId(fix, subject.environment().path, finding.rule + finding.culprit);
    }
    std::ranges::stable_sort(findings, std::greater{}, &Finding::severity);
    return findings;
}

} // namespace envscope
