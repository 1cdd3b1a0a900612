#include "core/scan/pasted/explain.h"

#include "core/base/ospath.h"
#include "core/knowledge/usual_causes.h"
#include "core/model/imports.h"
#include "core/rules/rules.h"
#include "core/scan/finished_case.h"
#include "core/scan/pasted/fit.h"
#include "core/scan/pasted/locator.h"
#include "core/scan/pasted/replays.h"
#include "core/scan/programs/chooser.h"

#include <algorithm>

namespace envscope {
namespace {

using Kind = Symptom::Kind;

constexpr size_t maxEnvironments = 5;

/// A refused call may as well be a mistake in the program.
bool hasTellingSymptom(const PastedError& error) {
    return std::ranges::any_of(error.symptoms,
                               [](const Symptom& each) { return each.kind != Kind::CallRefused; });
}

/// Tries one scan after another, and keeps the environments that fit the message best.
class Search {
public:
    Search(const Machine& machine, const PastedError& error, const std::atomic_bool& cancelled)
        : machine_(machine), error_(error), cancelled_(cancelled) {}

    Fit fit() const { return fit_; }
    Scan takeScan() { return std::move(best_); }

    /// With no environment in `base`, it tries them all.
    void run(const ScanRequest& base) {
        const bool isPlaced = !base.environments.isEmpty();
        for (const ScanRequest& replay : replaysOf(machine_, error_, base))
            attemptInEachOrder(replay, isPlaced);
        if (!base.modules.isEmpty())
            return;
        const std::optional<ScanRequest> statement =
            base.depth == Depth::Full ? replayOfStatement(machine_, error_, base) : std::nullopt;
        // Without its frames, the statement may be any package's, which a whole scan would show.
        const bool hasFrames =
            std::ranges::any_of(error_.exceptions, [](const auto& each) { return !each.frames.empty(); });
        if (statement && hasFrames)
            attempt(*statement, false);
        const bool isTold = hasTellingSymptom(error_) || !hasFrames;
        if (isTold && fit_ < Fit::SameKind)
            attempt(base, isPlaced && error_.exceptions.empty() && error_.symptoms.empty());
        if (statement && !hasFrames)
            attempt(*statement, false);
    }

private:
    void attemptInEachOrder(const ScanRequest& replay, bool isPlaced) {
        const std::vector<EnvironmentReport> reports = attempt(replay, isPlaced);
        const Symptom* library = error_.symptom(Kind::Library);
        // Python gives an extension's code only in words.
        if (library == nullptr || fit_ >= Fit::SameKind || (error_.winerror != 1114 && error_.winerror != 0))
            return;
        for (const EnvironmentReport& report : reports) {
            for (const ScanRequest& ordered : replaysAfterOthers(report, replay))
                attempt(ordered, false);
        }
    }

    /// Gives every report, with the findings that fit.
    std::vector<EnvironmentReport> attempt(const ScanRequest& request, bool isReplayed) {
        if (fit_ == Fit::Exact || cancelled_)
            return {};
        Scan scan = runScan(machine_, request, cancelled_);
        std::vector<EnvironmentReport> reports = std::exchange(scan.environments, {});
        Fit best = Fit::None;
        for (EnvironmentReport& report : reports) {
            const Fit fit = keepWhatFits(report, error_, isReplayed);
            if (fit > best)
                scan.environments.clear();
            best = std::max(best, fit);
            if (fit == best && (fit != Fit::None || !request.environments.isEmpty()))
                scan.environments.push_back(report);
        }
        if (best > fit_ || best_.time.isEmpty()) {
            fit_ = best;
            best_ = std::move(scan);
        }
        return reports;
    }

    const Machine& machine_;
    const PastedError& error_;
    const std::atomic_bool& cancelled_;
    Fit fit_ = Fit::None;
    Scan best_;
};

/// The one that the script or a bare `python` would get, then those that an editor runs, then the fullest.
void rank(const QString& usual, std::vector<EnvironmentReport>& reports) {
    std::ranges::stable_sort(reports, std::greater{}, [&](const EnvironmentReport& report) {
        const Environment& environment = report.environment;
        return std::tuple(environment.path == usual, !environment.usedBy.empty(),
                          environment.packages.size());
    });
    if (reports.size() > maxEnvironments)
        reports.resize(maxEnvironments);
}

Message summaryOfCause(const PastedError& error, const Scan& scan, Fit fit) {
    const EnvironmentReport& report = scan.environments.front();
    Message summary = Message::tr("The cause is in %1: %2.")
                          .arg(as::path(report.environment.path), report.findings.front().title);
    const auto failed = std::ranges::find_if(report.imports, isFailure);
    if (error.winerror != 0 && failed != report.imports.end() && failed->winerror != error.winerror)
        summary += Message::tr("That would not give WinError %1, so the environment may have changed since.")
                       .arg(error.winerror);
    else if (fit == Fit::SameImport && failed != report.imports.end() && !error.exceptions.empty())
        summary += Message::tr("The import fails there with \"%1\", which is not what the message says.")
                       .arg(as::text(failed->message));
    if (scan.environments.size() > 1)
        summary +=
            Message::tr("The message does not name its environment, and fits the others below as well.");
    return summary;
}

void answerWithoutCause(Answer& answer, const QString& environment) {
    const PastedError& error = answer.error;
    answer.kind = environment.isEmpty() ? AnswerKind::NoEnvironmentNamed : AnswerKind::NoCauseFound;
    answer.isUnrelated =
        !hasTellingSymptom(error) && !mayBeAboutImports(error) && !error.exceptions.back().frames.empty();
    if (answer.isUnrelated)
        answer.summary =
            Message::tr("This %1 does not point to the environment. It was raised by code that had been "
                        "imported and was running, so look at that code and what it was given.")
                .arg(as::text(error.exceptions.back().type));
    else if (environment.isEmpty())
        answer.summary =
            Message::tr("The message does not say which environment it came from, and nothing in any of them "
                        "fits it. The whole traceback, with its file paths, would say more.");
    else
        answer.summary = Message::tr("Nothing in %1 explains this message now.").arg(as::path(environment));
}

/// pip's failures and refused calls do not show in a replay, so the message itself is the evidence.
bool answerFromMessage(const Machine& machine, ScanRequest request, const std::atomic_bool& cancelled,
                       Answer& answer) {
    const bool isEvidence = std::ranges::any_of(answer.error.symptoms, [](const Symptom& symptom) {
        return symptom.kind == Kind::NoDistribution || symptom.kind == Kind::NoCompiler ||
               symptom.kind == Kind::CallRefused || (symptom.kind == Kind::Known && !symptom.name.isEmpty());
    });
    if (request.environments.isEmpty() || !isEvidence)
        return false;
    request.depth = Depth::Quick;
    request.environments = {request.environments.first()};
    answer.scan = runScan(machine, request, cancelled);
    if (answer.scan.environments.empty())
        return false;

    EnvironmentReport& report = answer.scan.environments.front();
    report.findings = askFinishedCase(
        machine, answer.scan.inventory, report, [&](const Case& subject, const Replay& /*replay*/) {
            return findingsOf(applyRules(subject, answer.error), report.environment.path);
        });
    return !report.findings.empty();
}

QStringList environmentsThatHave(const Machine& machine, const Answer& answer, const ScanRequest& asked,
                                 const std::atomic_bool& cancelled) {
    const Symptom* absent = answer.error.symptom(Kind::ModuleAbsent);
    if (absent == nullptr || answer.scan.environments.front().findings.front().rule != u"package-missing")
        return {};
    const ScanRequest request{.modules = {absent->subject},
                              .walk = asked.walk,
                              .addedFolders = asked.addedFolders,
                              .depth = Depth::Quick};
    QStringList paths;
    for (const EnvironmentReport& report : runScan(machine, request, cancelled).environments) {
        if (!report.imports.empty() && report.imports.front().verdict == Verdict::Loads)
            paths.append(report.environment.path);
    }
    return paths;
}

void addUsualCauses(const Machine& machine, Answer& answer) {
    const PastedError& error = answer.error;
    for (const Symptom& symptom : error.symptoms) {
        if (!symptom.meaning.isEmpty())
            answer.usualCauses.push_back({symptom.rules.value(0), symptom.meaning});
    }
    // The table is of Windows' codes.
    if (error.symptom(Kind::Library) != nullptr && !machine.os().isLinux() && !ospath::isPosix(error.site))
        std::ranges::move(usualCausesOf(error.winerror), std::back_inserter(answer.usualCauses));
}

} // namespace

Answer explainError(const Machine& machine, const QString& text, ScanRequest request,
                    const std::atomic_bool& cancelled) {
    Answer answer{.error = readPastedError(text), .scan = {.machineLabel = machine.label()}};
    const PastedError& error = answer.error;
    const bool isAsked = !request.environments.isEmpty();
    if (!isAsked)
        request.environments = locateEnvironments(machine, error, request, cancelled);
    if (const QString foreign = foreignPathOf(machine, error);
        request.environments.isEmpty() && !foreign.isEmpty()) {
        answer.kind = AnswerKind::NotOnThisMachine;
        answer.summary = Message::tr("The message comes from %1, which is in no environment on this machine.")
                             .arg(as::path(foreign));
        addUsualCauses(machine, answer);
        return answer;
    }

    const QString script = scriptOf(machine, error);
    const QString usual = chooseEnvironment(machine, {.path = script}).environment;
    ScanRequest likeliest = request;
    likeliest.environments = ospath::unique(request.environments + QStringList{usual});
    Fit fit = Fit::Exact;
    if (!answerFromMessage(machine, likeliest, cancelled, answer)) {
        Search search(machine, error, cancelled);
        search.run(request);
        fit = search.fit();
        answer.scan = search.takeScan();
        answer.scan.machineLabel = machine.label();
    }
    answer.scan.findings.clear();
    std::vector<EnvironmentReport>& fitting = answer.scan.environments;
    rank(usual, fitting);
    if (!script.isEmpty() && !fitting.empty() && fitting.front().environment.path == usual)
        fitting.resize(1);
    if (fit == Fit::None) {
        answerWithoutCause(answer, request.environments.value(0));
        addUsualCauses(machine, answer);
        return answer;
    }
    answer.kind = AnswerKind::CauseFound;
    answer.summary = summaryOfCause(error, answer.scan, fit);
    if (!isAsked)
        answer.worksIn = environmentsThatHave(machine, answer, request, cancelled);
    return answer;
}

} // namespace envscope
