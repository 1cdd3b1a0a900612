#include "core/repair/confirm.h"

#include "core/base/input_error.h"
#include "core/model/imports.h"
#include "core/repair/loaded_libraries.h"
#include "core/rules/real_run.h"

#include <QFile>
#include <QJsonDocument>

#include <algorithm>

namespace envscope {
namespace {

/// What starts each line that resources/real_import.py prints.
constexpr QStringView marker = u"ENVSCOPE ";
constexpr qsizetype maxLinesKept = 2000;

QString script() {
    QFile file(":/tables/real_import.py");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("real_import.py is not built in.");
    return QString::fromUtf8(file.readAll());
}

size_t endOfProcess(const EnvironmentReport& report, size_t firstImport) {
    size_t end = firstImport + 1;
    while (end < report.imports.size() && !report.imports[end].opensProcess)
        ++end;
    return end;
}

std::vector<QJsonObject> eventsIn(const QStringList& output) {
    std::vector<QJsonObject> events;
    for (const QString& line : output) {
        if (line.startsWith(marker))
            events.push_back(QJsonDocument::fromJson(line.mid(marker.size()).toUtf8()).object());
    }
    return events;
}

QJsonObject eventFor(const std::vector<QJsonObject>& events, const QString& module, const QString& stage) {
    QJsonObject last;
    for (const QJsonObject& event : events) {
        if (event["module"].toString() == module && event["stage"].toString() == stage)
            last = event;
    }
    return last;
}

QStringList librariesIn(const std::vector<QJsonObject>& events) {
    QStringList paths;
    for (const QJsonObject& event : events)
        paths.append(event["library"].toString());
    paths.removeAll(QString());
    return paths;
}

/// An attempt that began and never ended took the process with it, or outlasted the time limit.
RealRun::Attempt attemptOf(const QJsonObject& event, std::optional<int> status) {
    if (event.isEmpty())
        return {};
    if (event.contains(u"ok")) {
        const Verdict verdict = event["ok"].toBool() ? Verdict::Loads : Verdict::Fails;
        return {verdict, Message::verbatim(event["message"].toString()), event["winerror"].toInt()};
    }
    if (!status)
        return {Verdict::Unknown, Message::tr("It did not finish in time.")};
    return {Verdict::Fails, Message::tr("Python ended abruptly, with exit status 0x%1.")
                                .arg(as::text(QString::number(static_cast<quint32>(*status), 16)))};
}

/// As real_import.py takes it.
QString argumentFor(const ImportResult& import, const Inventory& inventory) {
    if (inventory.hasNvidiaCard && !import.cuda.isEmpty())
        return import.module + ":gpu";
    return import.module;
}

/// Empty if the environment has none.
QString programOf(const Machine& machine, const Environment& environment) {
    const auto program = machine.disk().locate(environment.executable).value;
    if (!program)
        return {};
    // On Linux, only the link tells Python which environment it is in.
    return machine.os().isLinux() ? program->path : program->localPaths.first();
}

/// The lowest runs first, where not all can. One import for each cause tells more than all of one cause's.
int turnOf(const EnvironmentReport& report, const ImportResult& import) {
    if (isProminent(report, import))
        return 0;
    if (std::ranges::any_of(report.findings, [&](const Finding& finding) {
            return finding.module == import.module || finding.modules.value(0) == import.module;
        }))
        return 1;
    return import.verdict == Verdict::Unknown ? 2 : 3;
}

} // namespace

std::vector<size_t> processesToConfirm(const EnvironmentReport& report) {
    std::vector<size_t> firsts;
    for (size_t first = 0; first < report.imports.size(); first = endOfProcess(report, first)) {
        if (isProminent(report, report.imports[first]) || isProblem(report.imports[first]))
            firsts.push_back(first);
    }
    std::ranges::stable_sort(firsts, {}, [&](size_t first) { return turnOf(report, report.imports[first]); });
    firsts.resize(std::min(firsts.size(), maxRealRuns));
    std::ranges::sort(firsts);
    return firsts;
}

void takeRealResult(const Disk& disk, EnvironmentReport& report, size_t firstImport,
                    const QStringList& output, std::optional<int> status) {
    const std::vector<QJsonObject> events = eventsIn(output);
    for (size_t index = firstImport; index < endOfProcess(report, firstImport); ++index) {
        ImportResult& import = report.imports[index];
        RealRun real{.module = import.module,
                     .predicted = import.verdict,
                     .import = attemptOf(eventFor(events, import.module, "import"), status),
                     .gpu = attemptOf(eventFor(events, import.module, "gpu"), status)};
        if (index == firstImport && real.import.verdict == Verdict::Unknown &&
            real.import.message.isEmpty() && status)
            real.import = {
                Verdict::Fails,
                Message::tr("Python did not start: %1").arg(as::text(output.value(output.size() - 1)))};
        compareLibraries(disk, import, librariesIn(events), real);
        if (real.differs()) {
            import.verdict = real.import.verdict;
            import.message = real.import.message.text();
            import.winerror = real.import.winerror;
            import.dll.clear();
            import.reason = {};
            import.traceback.clear();
            import.isByDesign = false;
        }
        report.findings = findingsAfter(real, report, import);
        report.realRuns.push_back(std::move(real));
    }
    std::ranges::stable_sort(report.findings, std::greater{}, &Finding::severity);
}

void confirmByImporting(const Machine& machine, const Inventory& inventory, EnvironmentReport& report,
                        const Progress& progress, std::chrono::milliseconds timeLimit) {
    if (!machine.folder().isEmpty())
        throw InputError(
            Message::tr("A real import can be run only on the machine itself, not on a machine folder."));
    if (!report.host.isEmpty())
        throw InputError(Message::tr("A real import cannot be run inside a host program."));
    const QString program = programOf(machine, report.environment);
    report.realRuns.clear();
    for (const size_t first : processesToConfirm(report)) {
        if (program.isEmpty() || progress.isCancelled())
            break;
        // -B, so that even this writes nothing into the environment.
        QStringList command{program, "-B", "-c", script()};
        for (size_t index = first; index < endOfProcess(report, first); ++index) {
            const ImportResult& import = report.imports[index];
            command.append(argumentFor(import, inventory));
            progress.tell(Message::tr("Importing %1 in %2")
                              .arg(as::package(import.module), as::path(report.environment.path)));
        }
        QStringList output;
        const auto keep = [&](const Message& said) {
            const QString line = said.text();
            if (output.size() < maxLinesKept || line.startsWith(marker))
                output.append(line);
        };
        std::optional<int> status = 1;
        try {
            status = runChild(command, {}, {keep, progress.cancelled}, QDeadlineTimer(timeLimit));
        } catch (const InputError& error) {
            output.append(error.message().text());
        }
        takeRealResult(machine.disk(), report, first, output, status);
    }
}

} // namespace envscope
