#include "core/scan/judges.h"

#include "core/inventory/environment_reader.h"

#include <algorithm>

namespace envscope {

Judges::Judges(const Surroundings& surroundings, const std::vector<InterpreterChoice>& choices,
               const QStringList& modules, const std::atomic_bool& cancelled, const Listener& listener,
               QString host)
    : surroundings_(surroundings), machine_(surroundings.system.machine()), choices_(choices),
      modules_(modules), cancelled_(cancelled), listener_(listener), host_(std::move(host)) {}

Environment Judges::environmentAt(const QString& path) const {
    const auto listed = std::ranges::find(surroundings_.listed, path, &Environment::path);
    if (listed != surroundings_.listed.end())
        return *listed;
    return readEnvironment(machine_, surroundings_.system.binaries(), {path});
}

void Judges::add(const QString& path) {
    const QString identity = machine_.disk().identity(path);
    if (seen_.contains(identity))
        return;
    seen_.insert(identity);
    const Environment environment = environmentAt(path);
    if (environment.isVirtual() && isEnvironment(machine_.disk(), environment.base))
        bases_.append(environment.base);
    pool_.start([this, environment] { run(environment); });
}

void Judges::addBases() {
    for (const QString& base : std::exchange(bases_, {}))
        add(base);
}

std::vector<EnvironmentReport> Judges::finish() {
    pool_.waitForDone();
    return std::move(reports_);
}

void Judges::run(Environment environment) {
    if (cancelled_)
        return;
    Judgement judgement{{.environment = environment}};
    EnvironmentReport& report = judgement.report;
    try {
        environment.usedBy = usesOf(machine_, environment, choices_);
        Judgement judged = judge(surroundings_, std::move(environment), {modules_, host_});
        if (localFileSystem().shrunkenReads() != shrunkenReads_)
            throw InputError(Message::tr(
                "A file was being rewritten while it was read, or its disk was removed. Scan again."));
        judgement = std::move(judged);
    } catch (const std::exception& error) {
        report.startup.verdict = Verdict::Unknown;
        report.startup.reason = Message::tr("It could not be checked: %1").arg(messageOf(error));
        machine_.notices().add(report.environment.path, report.startup.reason);
    }
    surroundings_.system.binaries().release(report.environment.sitePackages);
    if (listener_)
        listener_(report);
    const QMutexLocker lock(&mutex_);
    rulings_.insert(report.environment.path, judgement.rulings);
    reports_.push_back(std::move(report));
}

} // namespace envscope
