#include "core/scan/programs/check.h"

#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/inventory/programs/programs.h"
#include "core/scan/programs/chooser.h"
#include "core/scan/single_file.h"

#include <QFileInfo>

#include <algorithm>

namespace envscope {
namespace {

Verdict verdictOf(const EnvironmentReport& report) {
    const ProgramReport& program = report.ofProgram;
    const auto has = [&](Verdict verdict) {
        return report.startup.verdict == verdict ||
               std::ranges::find(program.scripts, verdict, &ScriptOutcome::verdict) != program.scripts.end();
    };
    if (has(Verdict::Fails) || !std::ranges::all_of(program.demands, &DemandOutcome::isMet))
        return Verdict::Fails;
    return has(Verdict::Unknown) ? Verdict::Unknown : Verdict::Loads;
}

/// What other packages lack is for a scan to tell, and a hint is no requirement.
void keepWhatConcernsIt(EnvironmentReport& report) {
    std::erase_if(report.findings, [](const Finding& finding) {
        return finding.severity != Severity::Error && finding.module.isEmpty() &&
               (finding.rule == u"package-missing" || finding.rule == u"version-conflict");
    });
}

Message failureOf(const EnvironmentReport& report, const Argument& name) {
    const ProgramReport& program = report.ofProgram;
    const Argument place = as::path(report.environment.path);
    const Message cause = report.has(Severity::Error)
                              ? Message::tr("The cause: %1.").arg(report.findings.front().title)
                              : Message();
    if (report.startup.verdict == Verdict::Fails)
        return Message::tr("%1 would not start, because the Python in %2 does not.").arg(name, place) + cause;
    QStringList plugins;
    for (const ScriptOutcome& script : program.scripts) {
        if (script.verdict == Verdict::Fails && !script.isPlugin)
            return Message::tr("%1 would not start in %2.").arg(name, place) + cause;
        if (script.verdict == Verdict::Fails)
            plugins.append(script.name);
    }
    if (!plugins.isEmpty())
        return Message::tr("%1 would start in %2, but without %3.")
            .arg(name, place, as::text(ospath::unique(plugins).join(", ")));
    QStringList unmet;
    for (const DemandOutcome& demand : program.demands) {
        if (!demand.isMet)
            unmet.append(demand.spec);
    }
    return Message::tr("%1 does not meet what %2 asks for: %3.")
        .arg(place, name, as::package(unmet.join(", ")));
}

Message summaryOf(const Program& program, const EnvironmentReport& report) {
    const Argument name =
        program.application.isEmpty() ? as::path(ospath::name(program.path)) : as::text(program.application);
    const Argument place = as::path(report.environment.path);
    switch (verdictOf(report)) {
    case Verdict::Fails: return failureOf(report, name);
    case Verdict::Unknown:
        return Message::tr("Only running it would show whether all of %1 starts in %2.").arg(name, place);
    case Verdict::Loads: break;
    }
    if (program.scripts.empty())
        return Message::tr("%1 has all that %2 asks for.").arg(place, name);
    return Message::tr("%1 would get through its imports in %2.").arg(name, place);
}

} // namespace

std::shared_ptr<const Program> openProgram(Machine& machine, const QString& path) {
    const bool isMachines = ospath::isAbsolute(path) && machine.disk().locate(path).value &&
                            (machine.folder().isEmpty() || machine.disk().pathOfLocalFile(path).isEmpty());
    const QFileInfo local(path);
    return std::make_shared<const Program>(
        readProgram(machine.disk(),
                    isMachines || !local.exists() ? path : makeReachable(machine, local.absoluteFilePath())));
}

Check checkProgram(const Machine& machine, ScanRequest request, const std::atomic_bool& cancelled) {
    const Program& program = *request.program;
    if (request.environments.size() > 1)
        throw InputError(Message::tr("Name one environment, or none to have them all tried."));
    Check check{.path = program.path, .choice = Message::tr("It is the one that was asked for.")};
    std::vector<EnvironmentReport> all;
    if (request.environments.isEmpty()) {
        const Chosen chosen = chooseEnvironment(machine, program);
        check.scan = runScan(machine, request, cancelled);
        all = std::exchange(check.scan.environments, {});
        check.choice = chosen.why;
        const auto pathOf = [](const EnvironmentReport& each) { return each.environment.path; };
        auto own = std::ranges::find(all, chosen.environment, pathOf);
        if (chosen.environment.isEmpty()) {
            own = std::ranges::min_element(
                all, {}, [](const EnvironmentReport& each) { return verdictOf(each) != Verdict::Loads; });
            check.choice =
                Message::tr("Nothing says which Python would run it, so this is the one that suits it best.");
        }
        if (own != all.end())
            check.scan.environments = {*own};
        else if (!chosen.environment.isEmpty())
            request.environments = {chosen.environment};
        else
            throw InputError(
                Message::tr("No Python was found that could run %1.").arg(as::path(program.path)));
    }
    if (check.scan.environments.empty())
        check.scan = runScan(machine, request, cancelled);
    if (check.scan.environments.empty())
        throw InputError(Message::tr("The check was cancelled."));

    EnvironmentReport& report = check.scan.environments.front();
    keepWhatConcernsIt(report);
    check.verdict = verdictOf(report);
    check.summary = summaryOf(program, report);
    for (const EnvironmentReport& other : all) {
        if (other.environment.path != report.environment.path && verdictOf(other) == Verdict::Loads)
            check.worksIn.append(other.environment.path);
    }
    return check;
}

} // namespace envscope
