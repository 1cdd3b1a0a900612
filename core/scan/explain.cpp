#include "core/scan/explain.h"

#include "core/base/ospath.h"
#include "core/inventory/environment_reader.h"
#include "core/knowledge/usual_causes.h"
#include "core/model/imports.h"
#include "core/python/name.h"

#include <algorithm>

namespace envscope {
namespace {

class Locator {
public:
    Locator(const Machine& machine, const PastedError& error, const ScanRequest& request,
            const std::atomic_bool& cancelled)
        : machine_(machine), request_(request), cancelled_(cancelled), site_(withProfile(error.site)),
          program_(withProfile(error.program)), module_(error.module) {}

    /// Empty if the message fits no environment here, or several alike.
    QString find() const {
        const Disk& disk = machine_.disk();
        // A venv can take its packages from its base, so the program says more than the path of the package.
        QString started = environmentAround(disk, program_);
        if (!started.isEmpty() && (site_.isEmpty() || fits(scan({started}).environments.at(0))))
            return started;
        QString prefix = disk.folder(ospath::join(site_, machine_.os().isLinux() ? "../../.." : "../.."));
        if (isEnvironment(disk, prefix))
            return prefix;

        // Only a search can say whose user site this is, where a relative path leads, or whose base is gone.
        if (!mayBeHere())
            return {};
        std::vector<EnvironmentReport> found = scan({}).environments;
        std::erase_if(found, [&](const EnvironmentReport& report) { return !fits(report); });
        if (found.size() > 1)
            found = thoseWithErrors(found);
        // All that share one user site fail alike; two projects' .venv folders need not.
        const bool isClear = found.size() == 1 || (!found.empty() && ospath::isAbsolute(site_));
        return isClear ? found.front().environment.path : QString();
    }

private:
    QString withProfile(const QString& path) const {
        if (path.startsWith(uR"(~\)") || path.startsWith(u"~/"))
            return machine_.below("USERPROFILE", path.mid(2));
        return path;
    }

    bool mayBeHere() const {
        if (site_.isEmpty())
            return !program_.isEmpty();
        return !ospath::isAbsolute(site_) || machine_.disk().isFolder(site_);
    }

    /// How an absolute path ends that the message's relative one may stand for.
    QString tailOfSite() const {
        if (site_.startsWith(u"./"))
            return site_.mid(1);
        return u'\\' + QString(site_).remove(R"(..\)");
    }

    /// The quick pass is enough to learn where each environment looks for modules.
    Scan scan(const QStringList& environments) const {
        return runScan(machine_,
                       {.environments = environments,
                        .walk = request_.walk,
                        .addedFolders = request_.addedFolders,
                        .depth = Depth::Quick},
                       cancelled_);
    }

    /// By the message's own module if it names one, since the quick pass sees the frameworks alone.
    std::vector<EnvironmentReport> thoseWithErrors(std::vector<EnvironmentReport> reports) const {
        const auto isClean = [](const EnvironmentReport& report) { return !report.has(Severity::Error); };
        if (isModuleName(module_)) {
            ScanRequest request{.modules = {module_}, .depth = request_.depth};
            for (const EnvironmentReport& report : reports)
                request.environments.append(report.environment.path);
            std::vector<EnvironmentReport> asked = runScan(machine_, request, cancelled_).environments;
            // Where the module is not installed at all, its own files cannot have raised the error.
            std::erase_if(asked, [&](const EnvironmentReport& report) {
                return isClean(report) || report.imports.empty() || report.imports.front().folder.isEmpty();
            });
            if (!asked.empty())
                return asked;
        }
        std::erase_if(reports, isClean);
        return reports;
    }

    bool fits(const EnvironmentReport& report) const {
        if (site_.isEmpty())
            return ospath::same(report.environment.defect.path, program_);
        const QString tail = tailOfSite();
        return std::ranges::any_of(report.environment.modulePath, [&](const QString& folder) {
            return ospath::same(folder, site_) || folder.endsWith(tail, Qt::CaseInsensitive);
        });
    }

    const Machine& machine_;
    const ScanRequest& request_;
    const std::atomic_bool& cancelled_;
    QString site_;
    QString program_;
    QString module_;
};

/// A traceback does not show what was imported earlier, so each package with an old runtime is tried first.
std::optional<Scan> reproduceWithImportOrder(const Machine& machine, const EnvironmentReport& report,
                                             ScanRequest request, const std::atomic_bool& cancelled) {
    const QStringList failing = request.modules;
    for (const MsvcRuntime& runtime : report.msvcRuntimes) {
        const QString package =
            runtime.path.section(R"(\site-packages\)", 1, 1, QString::SectionCaseInsensitiveSeps)
                .section(u'\\', 0, 0);
        if (!isModuleName(package) || runtime.version >= QVersionNumber(14, 40) ||
            !ospath::matches(runtime.path, uR"(*\msvcp140.dll)"))
            continue;
        request.modules = QStringList{package} + failing;
        Scan scan = runScan(machine, request, cancelled);
        if (scan.environments.empty())
            break;
        const std::vector<ImportResult>& imports = scan.environments.front().imports;
        if (!imports.empty() && imports.back().winerror == 1114)
            return scan;
    }
    return std::nullopt;
}

/// The message shows that the import failed, so a warning of just that has come true.
bool failsUnderCondition(const Scan& scan) {
    return std::ranges::any_of(scan.environments, [](const EnvironmentReport& report) {
        return report.has(Severity::Warning) && !report.findings.front().evidence.chain.isEmpty();
    });
}

Message summaryOfCause(const PastedError& error, const EnvironmentReport& report) {
    Message summary = Message::tr("The cause is in %1: %2.")
                          .arg(as::path(report.environment.path), report.findings.front().title);
    const auto failed = std::ranges::find_if(report.imports, isFailure);
    if (error.winerror != 0 && report.has(Severity::Error) &&
        (failed == report.imports.end() || failed->winerror != error.winerror))
        summary += Message::tr("That would not give WinError %1, so the environment may have changed since.")
                       .arg(error.winerror);
    return summary;
}

void answerWithoutEnvironment(const Machine& machine, Answer& answer) {
    answer.scan.machineLabel = machine.label();
    const QString named = answer.error.site.isEmpty() ? answer.error.program : answer.error.site;
    if (ospath::isAbsolute(named) || named.startsWith(u'~')) {
        answer.kind = AnswerKind::NotOnThisMachine;
        answer.summary = Message::tr("The message comes from %1, which is in no environment on this machine.")
                             .arg(as::path(named));
    } else {
        answer.kind = AnswerKind::NoEnvironmentNamed;
        answer.summary = Message::tr("The message does not say which environment it came from. The whole "
                                     "traceback, with its file paths, would.");
    }
}

void answerFromScan(const Machine& machine, const ScanRequest& request, const std::atomic_bool& cancelled,
                    Answer& answer) {
    Scan& scan = answer.scan;
    scan = runScan(machine, request, cancelled);
    if (!scan.hasError() && answer.error.winerror == 1114 && !scan.environments.empty()) {
        if (auto reproduced =
                reproduceWithImportOrder(machine, scan.environments.front(), request, cancelled))
            scan = std::move(*reproduced);
    }
    if (scan.hasError() || failsUnderCondition(scan)) {
        answer.kind = AnswerKind::CauseFound;
        answer.summary = summaryOfCause(answer.error, scan.environments.front());
    } else {
        answer.kind = AnswerKind::NoCauseFound;
        answer.summary = Message::tr("Nothing in %1 explains this message now.")
                             .arg(as::path(request.environments.first()));
    }
}

} // namespace

Answer explainError(const Machine& machine, const QString& text, ScanRequest request,
                    const std::atomic_bool& cancelled) {
    Answer answer{.error = readPastedError(text)};
    const PastedError& error = answer.error;
    if (request.environments.isEmpty())
        request.environments = ospath::unique({Locator(machine, error, request, cancelled).find()});
    if (request.modules.isEmpty() && isModuleName(error.module))
        request.modules = {error.module};

    if (request.environments.isEmpty())
        answerWithoutEnvironment(machine, answer);
    else
        answerFromScan(machine, request, cancelled, answer);
    // The table is of Windows' codes.
    if (answer.kind != AnswerKind::CauseFound && !machine.os().isLinux())
        answer.usualCauses = usualCausesOf(error.winerror);
    return answer;
}

} // namespace envscope
