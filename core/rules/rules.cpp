#include "core/rules/rules.h"

#include "core/fixes/common_fixes.h"
#include "core/machine/ospath.h"
#include "core/rules/evidence.h"

#include <algorithm>
#include <array>

namespace envscope {
namespace {

enum class On { Both, Windows, Linux };

bool applies(On systems, const Machine& machine) {
    return systems == On::Both || (systems == On::Linux) == machine.isLinux();
}

struct Explainer {
    const char* rule;
    Explanation (*explain)(const Case&, const Fault&);
    On systems = On::Both;
};

struct Inspector {
    const char* rule;
    Diagnoses (*inspect)(const Case&);
    On systems = On::Both;
};

struct Surveyor {
    const char* rule;
    Diagnoses (*survey)(const Machine&, const Inventory&);
    On systems = On::Both;
};

/// The first to claim a fault speaks for it, so the more specific come first.
constexpr std::array explainers{
    Explainer{"environment-broken", explainEnvironmentBroken},
    Explainer{"package-shadowed", explainPackageShadowed},
    Explainer{"leftover-file", explainLeftoverFile, On::Windows},
    Explainer{"linux-only-package", explainLinuxOnlyPackage, On::Windows},
    Explainer{"python-mismatch", explainPythonMismatch},
    Explainer{"wrong-architecture", explainWrongArchitecture},
    Explainer{"damaged-file", explainDamagedFile},
    Explainer{"cpu-lacks-avx", explainCpuLacksAvx, On::Windows},
    Explainer{"windows-outdated", explainWindowsOutdated, On::Windows},
    Explainer{"msvc-runtime-outdated", explainMsvcRuntimeOutdated, On::Windows},
    Explainer{"msvc-runtime-missing", explainMsvcRuntimeMissing, On::Windows},
    Explainer{"driver-missing", explainDriverMissing},
    Explainer{"theano-toolchain", explainTheanoToolchain, On::Windows},
    Explainer{"extension-mismatch", explainExtensionMismatch},
    Explainer{"package-overlap", explainPackageOverlap},
    Explainer{"cudnn-mixed", explainCudnnMixed},
    Explainer{"dll-shadowed", explainDllShadowed},
    Explainer{"dll-not-searched", explainDllNotSearched},
    Explainer{"cuda-version-mismatch", explainCudaVersionMismatch},
    // It reads whole files to hash them, so it waits until the cheap explanations have passed.
    Explainer{"damaged-file", explainAlteredFile},
    Explainer{"dll-missing", explainDllMissing},
    Explainer{"symbol-missing", explainSymbolMissing},
};

constexpr std::array inspectors{
    Inspector{"environment-broken", inspectEnvironmentBroken},
    Inspector{"damaged-file", inspectDamagedFiles},
    Inspector{"driver-in-wsl", inspectDriverInWsl, On::Linux},
    Inspector{"driver-mismatch", inspectDriverMismatch, On::Linux},
    Inspector{"driver-missing", inspectDriverMissing},
    Inspector{"leftover-file", inspectLeftoverFiles, On::Windows},
    Inspector{"msvc-runtime-outdated", inspectMsvcRuntimeAge, On::Windows},
    Inspector{"package-shadowed", inspectPackageShadowed},
    Inspector{"package-missing", inspectPackageMissing},
    Inspector{"package-missing", inspectAbsentNeeds},
    Inspector{"package-overlap", inspectPackageOverlap},
    Inspector{"package-defect", inspectPackageDefect, On::Windows},
    Inspector{"linux-only-package", inspectLinuxOnlyPackage, On::Windows},
    Inspector{"extension-mismatch", inspectExtensionMismatch},
    Inspector{"numpy-mismatch", inspectNumpyMismatch},
    Inspector{"openmp-duplicate", inspectOpenmpDuplicate, On::Windows},
    Inspector{"cpu-only-build", inspectCpuOnlyBuild},
    Inspector{"gpu-hidden", inspectGpuHidden},
    Inspector{"gpu-unsupported", inspectGpuUnsupported},
    Inspector{"driver-outdated", inspectDriverOutdated},
    Inspector{"cudnn-mixed", inspectCudnnMixed},
    Inspector{"gpu-memory-held", inspectGpuMemoryHeld},
    Inspector{"path-problem", inspectPathProblem, On::Windows},
    Inspector{"commit-limit", inspectCommitLimit, On::Windows},
    Inspector{"app-control", inspectAppControl, On::Windows},
    Inspector{"long-path", inspectLongPath, On::Windows},
    Inspector{"source-build", inspectSourceBuild, On::Windows},
    Inspector{"compiler-mismatch", inspectCompilerMismatch, On::Windows},
    Inspector{"theano-toolchain", inspectTheanoToolchain, On::Windows},
    Inspector{"version-conflict", inspectVersionConflicts},
};

constexpr std::array surveyors{
    Surveyor{"path-problem", surveyPathProblem, On::Windows},
    Surveyor{"compiler-mismatch", surveyCompilerMismatch, On::Windows},
};

/// Returns the new finding, or null if it only echoes an earlier one.
Finding* merge(Diagnoses& all, const char* rule, Diagnosis next) {
    const auto earlier = std::ranges::find_if(all, [&](const Diagnosis& each) {
        return ospath::same(each.finding.culprit, next.finding.culprit) ||
               (!next.cause.isEmpty() && each.cause == next.cause);
    });
    if (earlier == all.end()) {
        next.finding.rule = rule;
        return &all.emplace_back(std::move(next)).finding;
    }
    QStringList& facts = earlier->finding.evidence.facts;
    const QString also = Text::tr("Also: %1.").arg(next.finding.title);
    if (!ospath::same(earlier->finding.culprit, next.finding.culprit) && !facts.contains(also))
        facts.append(also);
    return nullptr;
}

void addConsequence(const Load& load, Finding& finding) {
    if (load.loss == Loss::Feature) {
        finding.severity = Severity::Warning;
        finding.explanation += u' ' + Text::tr("The import works, but the functions that need this do not.");
    } else if (load.loss == Loss::Use) {
        finding.explanation +=
            u' ' + (load.framework.isEmpty() ? Text::tr("The import works, but its compiled code does not.")
                                             : Text::tr("The import works, but it cannot use the GPU."));
    }
}

void explain(const Case& subject, const Fault& fault, Diagnoses& all) {
    for (const Explainer& explainer : explainers) {
        Explanation diagnosis =
            applies(explainer.systems, subject.machine()) ? explainer.explain(subject, fault) : std::nullopt;
        if (!diagnosis)
            continue;
        if (Finding* finding = merge(all, explainer.rule, std::move(*diagnosis))) {
            const QStringList facts = finding->evidence.facts;
            finding->module = fault.import.module;
            finding->evidence = evidenceFor(subject, fault);
            finding->evidence.facts = facts;
            addConsequence(fault.load, *finding);
        }
        return;
    }
}

std::vector<Finding> finish(Diagnoses all, const QString& environment) {
    std::vector<Finding> findings;
    for (Diagnosis& diagnosis : all) {
        Finding& finding = findings.emplace_back(std::move(diagnosis.finding));
        for (Fix& fix : finding.fixes) {
            fix.id = makeFixId(fix, environment, finding.rule + finding.culprit);
            if (ospath::isPosix(environment))
                fixes::adaptToLinux(fix);
        }
    }
    std::ranges::stable_sort(findings, std::greater{}, &Finding::severity);
    return findings;
}

} // namespace

std::vector<Finding> applyRules(const Case& subject) {
    // The gravest first, since the first diagnosis of a cause speaks for the rest.
    Diagnoses all;
    for (const Loss loss : {Loss::Nothing, Loss::Use, Loss::Feature}) {
        for (const Fault& fault : subject.faults()) {
            if (fault.load.loss == loss)
                explain(subject, fault, all);
        }
    }
    for (const Inspector& inspector : inspectors) {
        for (Diagnosis& diagnosis :
             applies(inspector.systems, subject.machine()) ? inspector.inspect(subject) : Diagnoses())
            merge(all, inspector.rule, std::move(diagnosis));
    }
    return finish(std::move(all), subject.environment().path);
}

std::vector<Finding> applyMachineRules(const Machine& machine, const Inventory& inventory) {
    Diagnoses all;
    for (const Surveyor& surveyor : surveyors) {
        for (Diagnosis& diagnosis :
             applies(surveyor.systems, machine) ? surveyor.survey(machine, inventory) : Diagnoses())
            merge(all, surveyor.rule, std::move(diagnosis));
    }
    return finish(std::move(all), {});
}

QStringList ruleIds() {
    QStringList ids{realFailureRule};
    for (const Explainer& explainer : explainers)
        ids.append(explainer.rule);
    for (const Inspector& inspector : inspectors)
        ids.append(inspector.rule);
    for (const Surveyor& surveyor : surveyors)
        ids.append(surveyor.rule);
    ids.removeDuplicates();
    return ids;
}

} // namespace envscope
