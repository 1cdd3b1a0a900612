#include "core/report/plain_answers.h"

#include "core/base/ospath.h"
#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/gpu_fit.h"
#include "core/model/gpu_use.h"
#include "core/model/imports.h"
#include "core/report/inventory_wording.h"
#include "core/report/text.h"

#include <algorithm>

namespace envscope {
namespace {

PlainAnswer brokenAnswerOf(const EnvironmentReport& report) {
    if (report.startup.verdict == Verdict::Fails)
        return {LinkStatus::Broken, Text::tr("No"), Text::tr("It does not work: Python does not start.")};
    QStringList failing;
    for (const ImportResult& import : report.imports) {
        if (isFailure(import))
            failing.append(import.module);
    }
    if (failing.isEmpty())
        return {LinkStatus::Broken, Text::tr("No"),
                Text::tr("It does not work: it would fail once it is used.")};
    if (failing.size() == 1)
        return {LinkStatus::Broken, Text::tr("No"),
                Text::tr("It does not work: import %1 fails.").arg(failing.first())};
    return {LinkStatus::Broken, Text::tr("No"),
            Text::tr("It does not work: %1 imports fail, such as %2.")
                .arg(QString::number(failing.size()), failing.first())};
}

const Build* buildOf(const EnvironmentReport& report, const QString& module) {
    for (const ImportResult& import : report.imports) {
        if (const auto build = std::ranges::find(import.builds, module, &Build::module);
            build != import.builds.end())
            return &*build;
    }
    return nullptr;
}

/// Null if no finding keeps this build from the card.
const Finding* hindranceTo(const Build& build, const EnvironmentReport& report) {
    static const QStringList ofNvidia{"driver-missing", "driver-mismatch", "driver-in-wsl", "gpu-hidden",
                                      "gpu-unavailable"};
    static const QStringList ofBuild{"gpu-unsupported", "gpu-other-maker", "driver-outdated"};
    const auto found = std::ranges::find_if(report.findings, [&](const Finding& finding) {
        const bool isOwn = finding.module == build.module;
        const bool isOfCard = ofNvidia.contains(finding.rule) && (isOwn || !build.cuda.isEmpty());
        return (isOwn && finding.severity == Severity::Error) ||
               (finding.severity != Severity::Note &&
                (isOfCard || (isOwn && ofBuild.contains(finding.rule) && finding.condition.isEmpty())));
    });
    return found == report.findings.end() ? nullptr : &*found;
}

/// Empty if the build can use none of the cards.
QString cardUsedBy(const Build& build, const Inventory& inventory) {
    const QVersionNumber driver = inventory.driverVersion();
    for (const Gpu& gpu : build.cuda.isEmpty() || driver < minimumDriverFor(build.cuda) ? std::vector<Gpu>()
                                                                                        : inventory.gpus()) {
        const KernelFit fit =
            kernelFit(build.kernels, build.cuda, capabilityNumber(gpu.computeCapability), driver);
        if (fit == KernelFit::Runs || fit == KernelFit::NotKnown)
            return QString(gpu.name).remove("NVIDIA ");
    }
    for (const Card& card : build.cuda.isEmpty() ? cardsFor(build, inventory) : std::vector<Card>()) {
        if (card.works())
            return wording::nameOfCard(card);
    }
    return {};
}

PlainAnswer cpuAnswerOf(const Build& build, const EnvironmentReport& report) {
    const bool wastesCard = std::ranges::any_of(report.findings, [&](const Finding& each) {
        return each.rule == u"cpu-only-build" && each.module == build.module &&
               each.severity != Severity::Note;
    });
    return {wastesCard ? LinkStatus::Warning : LinkStatus::NotNeeded, Text::tr("No: a CPU build"),
            Text::tr("%1 will not use a GPU: it is built for the CPU only.").arg(build.module)};
}

PlainAnswer useOf(const ImportResult& import, const EnvironmentReport& report, const Inventory& inventory) {
    const QString name = import.topModule();
    const Build* found = buildOf(report, name);
    Build build = found == nullptr ? Build() : *found;
    const std::vector<Package>& packages = report.environment.packages;
    if (name == u"torch" && platformOf(build).isEmpty() &&
        std::ranges::find(packages, QString("torch-directml"), &Package::name) != packages.end())
        build.setAccelerator(Accelerator::DirectMl);
    // Where the import fails, the files that tell of a GPU may be the ones that are gone.
    const bool isBuildKnown =
        found != nullptr && (import.verdict == Verdict::Loads || build.version.endsWith(u"+cpu"));
    if (isBuildKnown && platformOf(build).isEmpty())
        return cpuAnswerOf(build, report);
    if (import.verdict == Verdict::Fails)
        return {LinkStatus::Blocked, Text::tr("Not until it works"),
                Text::tr("%1 cannot use a GPU until it loads.").arg(name)};
    if (import.verdict == Verdict::Unknown || found == nullptr)
        return {LinkStatus::NotChecked, Text::tr("Not known"),
                Text::tr("Whether %1 will use a GPU could not be checked.").arg(name)};
    if (const Finding* hindrance = hindranceTo(build, report))
        return {markOf(hindrance->severity), Text::tr("No"),
                Text::tr("%1 will not use the GPU. %2.").arg(name, hindrance->title.text())};
    const QString card = cardUsedBy(build, inventory);
    if (card.isEmpty() && !hasCardFor(build, inventory))
        return {LinkStatus::NotNeeded, Text::tr("No: no card for it"),
                Text::tr("%1 will run on the CPU: there is no card that it can use.").arg(name)};
    const bool losesUse = std::ranges::any_of(
        import.loads, [](const Load& load) { return !load.succeeded && load.loss == Loss::Use; });
    if (card.isEmpty() || losesUse)
        return {LinkStatus::Warning, Text::tr("No"), Text::tr("%1 will not use the GPU.").arg(name)};
    return {LinkStatus::Fine, Text::tr("Yes: %1").arg(card), Text::tr("%1 will use the %2.").arg(name, card)};
}

} // namespace

PlainAnswer worksAnswerOf(const EnvironmentReport& report) {
    using wording::Status;
    const Status status = wording::statusOf(report);
    if (status == Status::Broken)
        return brokenAnswerOf(report);
    if (report.has(Verdict::Fails))
        return {LinkStatus::Warning, Text::tr("It depends"),
                Text::tr("Whether it works depends on how Python is started.")};
    if (report.isUnfinished)
        return {LinkStatus::NotChecked, Text::tr("Not known yet"),
                Text::tr("Not all of its imports have been checked yet.")};
    if (isLargelyUnknown(report) || status == Status::NoFramework)
        return {LinkStatus::NotChecked, Text::tr("Not known"),
                Text::tr("Whether it works could not be checked.")};
    if (status == Status::Warning)
        return {LinkStatus::Warning, Text::tr("Yes, with a warning"), Text::tr("It works, with a warning.")};
    if (status == Status::MostlyChecked || report.depth == Depth::Quick)
        return {markOf(status), Text::tr("No error found"),
                Text::tr("No error was found, though not every import was checked.")};
    return {LinkStatus::Fine, Text::tr("Yes"), Text::tr("It works.")};
}

std::vector<FrameworkUse> frameworkUsesOf(const EnvironmentReport& report, const Inventory& inventory) {
    static const QStringList frameworks{"torch",       "tensorflow",  "jax",       "paddle",  "cupy",
                                        "onnxruntime", "ctranslate2", "llama_cpp", "tensorrt"};
    std::vector<FrameworkUse> uses;
    for (const QString& framework : frameworks) {
        const auto import = std::ranges::find_if(report.imports, [&](const ImportResult& each) {
            return each.module == framework ||
                   (!report.askedModules.isEmpty() && each.topModule() == framework);
        });
        if (import != report.imports.end())
            uses.push_back({useOf(*import, report, inventory)});
    }
    return uses;
}

PlainAnswer gpuAnswerOf(const EnvironmentReport& report, const Inventory& inventory) {
    const std::vector<FrameworkUse> uses = frameworkUsesOf(report, inventory);
    if (uses.empty() && report.startup.verdict != Verdict::Loads)
        return {LinkStatus::NotChecked, Text::tr("Not known"),
                Text::tr("Whether it will use a GPU could not be checked.")};
    if (uses.empty())
        return {LinkStatus::NotNeeded, Text::tr("No framework"),
                Text::tr("It has no framework that uses a GPU.")};
    PlainAnswer answer = *std::ranges::max_element(uses, {}, &PlainAnswer::mark);
    if (answer.mark != LinkStatus::Fine && std::ranges::any_of(uses, &FrameworkUse::usesGpu))
        answer.brief = Text::tr("In part");
    QStringList sentences;
    std::ranges::transform(uses, std::back_inserter(sentences), &PlainAnswer::sentence);
    answer.sentence = sentences.join(u' ');
    return answer;
}

const Finding* leadingFindingOf(const EnvironmentReport& report) {
    const std::vector<Finding>& findings = report.findings;
    if (findings.empty() || findings.front().severity == Severity::Note)
        return nullptr;
    const auto unusedCard = std::ranges::find_if(findings, [&](const Finding& each) {
        return each.rule == u"cpu-only-build" && each.severity == findings.front().severity;
    });
    return unusedCard == findings.end() ? &findings.front() : &*unusedCard;
}

std::vector<SharedCause> sharedCausesOf(const Scan& scan) {
    std::vector<SharedCause> causes;
    QHash<QString, size_t> places;
    for (const EnvironmentReport& report : scan.environments) {
        const Finding* finding = leadingFindingOf(report);
        // A package that two environments lack is two causes, each with a fix of its own.
        if (finding == nullptr || finding->fixes.empty() ||
            finding->fixes.front().actionAs<PackageChange>() != nullptr ||
            finding->fixes.front().actionAs<StartupLine>() != nullptr)
            continue;
        const QString key = finding->rule + u'|' + ospath::key(finding->culprit);
        if (!places.contains(key)) {
            places.insert(key, causes.size());
            causes.push_back({finding});
        }
        causes[places[key]].environments.push_back(&report);
    }
    std::erase_if(causes, [](const SharedCause& cause) { return cause.environments.size() < 2; });
    return causes;
}

} // namespace envscope
