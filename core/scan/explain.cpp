#include "core/scan/explain.h"

#include "core/base/ospath.h"
#include "core/inventory/environment_reader.h"
#include "core/knowledge/tables.h"
#include "core/python/name.h"

#include <QJsonArray>

#include <algorithm>

namespace envscope {
namespace {

std::vector<UsualCause> usualCausesOf(int winerror) {
    const QJsonArray rows = readTable("usual_causes")["causes"].toArray();
    std::vector<UsualCause> causes;
    for (const auto& item : rows) {
        const QJsonObject row = item.toObject();
        if (row["winerrors"].toArray().contains(winerror))
            causes.push_back({row["rule"].toString(), toMessage(row["text"])});
    }
    // `DLL load failed` gives its code only as words, in the user's language.
    return causes.empty() && winerror != 0 ? usualCausesOf(0) : causes;
}

class Locator {
public:
    Locator(const Machine& machine, const PastedError& error, const ScanRequest& request,
            const std::atomic_bool& cancelled)
        : machine_(machine), request_(request), cancelled_(cancelled), site_(withProfile(error.site)),
          program_(withProfile(error.program)) {}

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
        const bool mayBeHere =
            site_.isEmpty() ? !program_.isEmpty() : !ospath::isAbsolute(site_) || disk.isFolder(site_);
        std::vector<EnvironmentReport> found =
            mayBeHere ? scan({}).environments : std::vector<EnvironmentReport>();
        std::erase_if(found, [&](const EnvironmentReport& report) { return !fits(report); });
        if (found.size() > 1)
            std::erase_if(found,
                          [](const EnvironmentReport& report) { return !report.has(Severity::Error); });
        // All that share one user site fail alike; two projects' .venv folders need not.
        const bool isClear = found.size() == 1 || (!found.empty() && ospath::isAbsolute(site_));
        return isClear ? found.front().environment.path : QString();
    }

private:
    QString withProfile(const QString& path) const {
        return path.startsWith(uR"(~\)") || path.startsWith(u"~/")
                   ? machine_.below("USERPROFILE", path.mid(2))
                   : path;
    }

    Scan scan(const QStringList& environments) const {
        return runScan(
            machine_,
            {.environments = environments, .walk = request_.walk, .addedFolders = request_.addedFolders},
            cancelled_);
    }

    bool fits(const EnvironmentReport& report) const {
        if (site_.isEmpty())
            return ospath::same(report.environment.defect.path, program_);
        const QString tail =
            site_.startsWith(u"./") ? site_.mid(1) : QString(u'\\' + QString(site_).remove(R"(..\)"));
        return std::ranges::any_of(report.environment.modulePath, [&](const QString& folder) {
            return ospath::same(folder, site_) || folder.endsWith(tail, Qt::CaseInsensitive);
        });
    }

    const Machine& machine_;
    const ScanRequest& request_;
    const std::atomic_bool& cancelled_;
    QString site_;
    QString program_;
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
        if (!scan.environments.empty() && scan.environments.front().imports.back().winerror == 1114)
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
    const auto failed = std::ranges::find(report.imports, Verdict::Fails, &ImportResult::verdict);
    if (error.winerror != 0 && report.has(Severity::Error) &&
        (failed == report.imports.end() || failed->winerror != error.winerror))
        summary += Message::tr("That would not give WinError %1, so the environment may have changed since.")
                       .arg(error.winerror);
    return summary;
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

    if (request.environments.isEmpty()) {
        const QString named = error.site.isEmpty() ? error.program : error.site;
        const bool isNamed = ospath::isAbsolute(named) || named.startsWith(u'~');
        answer.kind = isNamed ? AnswerKind::NotOnThisMachine : AnswerKind::NoEnvironmentNamed;
        answer.summary =
            isNamed ? Message::tr("The message comes from %1, which is in no environment on this machine.")
                          .arg(as::path(named))
                    : Message::tr("The message does not say which environment it came from. The whole "
                                  "traceback, with its file paths, would.");
        answer.scan.machineLabel = machine.label();
    } else {
        answer.scan = runScan(machine, request, cancelled);
        if (!answer.scan.hasError() && error.winerror == 1114 && !answer.scan.environments.empty()) {
            if (auto reproduced =
                    reproduceWithImportOrder(machine, answer.scan.environments.front(), request, cancelled))
                answer.scan = std::move(*reproduced);
        }
        const bool isExplained = answer.scan.hasError() || failsUnderCondition(answer.scan);
        answer.kind = isExplained ? AnswerKind::CauseFound : AnswerKind::NoCauseFound;
        answer.summary = isExplained ? summaryOfCause(error, answer.scan.environments.front())
                                     : Message::tr("Nothing in %1 explains this message now.")
                                           .arg(as::path(request.environments.first()));
    }
    // The table is of Windows' codes.
    if (answer.kind != AnswerKind::CauseFound && !machine.os().isLinux())
        answer.usualCauses = usualCausesOf(error.winerror);
    return answer;
}

} // namespace envscope
