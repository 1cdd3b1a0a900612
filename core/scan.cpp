#include "core/scan.h"

#include "core/inventory/cuda_toolkits.h"
#include "core/inventory/cudnn.h"
#include "core/inventory/locators/locators.h"
#include "core/inventory/msvc.h"
#include "core/inventory/nvidia_driver.h"
#include "core/inventory/project_search.h"
#include "core/judge.h"
#include "core/machine/winpath.h"
#include "core/rules/evidence.h"

#include <QThreadPool>

#include <algorithm>
#include <future>

namespace envscope {
namespace {

void checkModuleNames(const QStringList& modules) {
    const auto isIdentifier = [](const QString& name) {
        return !name.isEmpty() && !name[0].isDigit() &&
               std::ranges::all_of(name, [](QChar c) { return c.isLetterOrNumber() || c == u'_'; });
    };
    for (const QString& module : modules) {
        if (!std::ranges::all_of(module.split(u'.'), isIdentifier))
            throw InputError(Text::tr("\"%1\" is not the name of a Python module.").arg(module));
    }
}

QString namedEnvironment(const Disk& disk, const QString& name) {
    const QString onMachine = disk.pathOfHostFile(name);
    const QString path = onMachine.isEmpty() ? name : onMachine;
    if (const IoResult<Disk::Node> node = disk.locate(path); !node.value)
        throw InputError(Text::tr("%1 is not a Python environment. %2").arg(name, node.error.describe()));
    QString environment = environmentAround(disk, path);
    if (environment.isEmpty())
        throw InputError(
            Text::tr("%1 is not a Python environment. It has no pyvenv.cfg, no python.exe with its "
                     "DLL, and no Python in conda-meta.")
                .arg(name));
    return environment;
}

std::vector<Environment> readListed(const Machine& machine, const Binaries& binaries) {
    const Disk& disk = machine.disk();
    std::vector<Environment> listed;
    QSet<QString> seen;
    for (const Candidate& candidate : locateListedEnvironments(machine)) {
        const QString path = disk.folder(candidate.path);
        if (!isEnvironment(disk, path) || seen.contains(disk.identity(path)))
            continue;
        seen.insert(disk.identity(path));
        listed.push_back(readEnvironment(machine, binaries, {path, candidate.kind}));
    }
    return listed;
}

Inventory takeInventory(const Machine& machine, const Binaries& binaries) {
    Inventory inventory;
    inventory.cudaToolkits = findCudaToolkits(machine, binaries);
    inventory.cudnn = findMachineCudnn(machine, binaries, inventory.cudaToolkits);
    inventory.msvcRedistributables = findMsvcRedistributables(machine);
    inventory.msvcRuntimes = findMachineMsvcRuntimes(machine, binaries);
    inventory.msvcToolsets = findMsvcToolsets(machine);
    inventory.nvidia = findNvidiaDriver(machine);
    inventory.hasNvidiaCard =
        (inventory.nvidia && !inventory.nvidia->gpus.empty()) || hasSeenNvidiaCard(machine);
    return inventory;
}

/// Judges each environment once, on other threads, while the caller goes on looking for more.
class Judges {
public:
    Judges(const Surroundings& surroundings, const QStringList& modules, const std::atomic_bool& cancelled)
        : surroundings_(surroundings), machine_(surroundings.system.machine()), modules_(modules),
          cancelled_(cancelled) {}

    void add(const QString& path) {
        const QString identity = machine_.disk().identity(path);
        if (seen_.contains(identity))
            return;
        seen_.insert(identity);
        const auto listed = std::ranges::find(surroundings_.listed, path, &Environment::path);
        const Environment environment =
            listed != surroundings_.listed.end()
                ? *listed
                : readEnvironment(machine_, surroundings_.system.binaries(), {path});
        if (environment.isVirtual() && isEnvironment(machine_.disk(), environment.base))
            bases_.append(environment.base);
        pool_.start([this, environment] { run(environment); });
    }

    /// The Pythons that the virtual environments so far were made from.
    QStringList bases() const { return bases_; }

    std::vector<EnvironmentReport> finish() {
        pool_.waitForDone();
        return std::move(reports_);
    }

private:
    void run(const Environment& environment) {
        if (cancelled_)
            return;
        EnvironmentReport report{.environment = environment};
        try {
            report = judge(surroundings_, environment, modules_);
        } catch (const std::exception& error) {
            report.startup.verdict = Verdict::Unknown;
            report.startup.reason =
                Text::tr("It could not be checked: %1").arg(QString::fromUtf8(error.what()));
            machine_.notices().add(environment.path, report.startup.reason);
        }
        surroundings_.system.binaries().release(report.environment.sitePackages);
        const QMutexLocker lock(&mutex_);
        reports_.push_back(std::move(report));
    }

    const Surroundings& surroundings_;
    const Machine& machine_;
    const QStringList& modules_;
    const std::atomic_bool& cancelled_;
    QSet<QString> seen_;
    QStringList bases_;
    QMutex mutex_;
    std::vector<EnvironmentReport> reports_;
    /// Last, so that it waits for its threads before the rest is destroyed.
    QThreadPool pool_;
};

template <typename Item>
void addNew(std::vector<Item>& all, const std::vector<Item>& more) {
    for (const Item& item : more) {
        const auto known = std::ranges::find(all, item.path, &Item::path);
        if (known == all.end())
            all.push_back(item);
        else
            *known = item;
    }
}

/// What can be said only once all the environments are known.
void crossReference(Scan& scan, const Disk& disk, const Binaries& binaries) {
    for (EnvironmentReport& report : scan.environments) {
        addNew(scan.inventory.cudnn, report.cudnn);
        addNew(scan.inventory.msvcRuntimes, report.msvcRuntimes);
        for (Finding& finding : report.findings) {
            for (const EnvironmentReport& other : scan.environments)
                addCopiesFrom(other.environment, binaries, disk, finding);
        }
    }
}

auto urgencyOf(const EnvironmentReport& report) {
    return std::tuple(!report.has(Severity::Error), !report.has(Severity::Warning), report.imports.empty(),
                      winpath::key(report.environment.path));
}

} // namespace

Scan runScan(const Machine& machine, const ScanRequest& request, const std::atomic_bool& cancelled) {
    const Disk& disk = machine.disk();
    checkModuleNames(request.modules);
    QStringList named;
    for (const QString& name : request.environments)
        named.append(namedEnvironment(disk, name));

    const Binaries binaries(disk);
    // The driver can take a second to wake a laptop's card.
    auto inventory = std::async(std::launch::async, [&] { return takeInventory(machine, binaries); });
    const WindowsSystem system(machine, binaries);
    const std::vector<Environment> listed = readListed(machine, binaries);
    Scan scan{.machineLabel = machine.label(), .osBuild = machine.osBuild(), .inventory = inventory.get()};

    const Surroundings surroundings{system, scan.inventory, listed};
    Judges judges(surroundings, request.modules, cancelled);
    for (const QString& path : std::as_const(named))
        judges.add(path);
    if (named.isEmpty()) {
        for (const Environment& environment : listed)
            judges.add(environment.path);
        scan.search = searchForEnvironments(machine, request.walk, cancelled,
                                            [&](const QString& path) { judges.add(disk.folder(path)); });
        for (const QString& base : judges.bases())
            judges.add(base);
    }
    scan.environments = judges.finish();
    std::ranges::sort(scan.environments, {}, urgencyOf);

    scan.wasCancelled = cancelled;
    if (!scan.wasCancelled)
        crossReference(scan, disk, binaries);
    scan.notices = machine.notices().all();
    return scan;
}

} // namespace envscope
