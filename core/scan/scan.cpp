#include "core/scan/scan.h"

#include "core/base/ospath.h"
#include "core/inventory/cuda_runtimes.h"
#include "core/inventory/cuda_toolkits.h"
#include "core/inventory/cudnn.h"
#include "core/inventory/graphics.h"
#include "core/inventory/locators/locators.h"
#include "core/inventory/msvc.h"
#include "core/inventory/project_search.h"
#include "core/inventory/wsl.h"
#include "core/python/name.h"
#include "core/rules/neighbours.h"
#include "core/rules/rules.h"
#include "core/scan/judges.h"
#include "core/scan/machine_facts.h"

#include <QDateTime>

#include <algorithm>
#include <future>
#include <set>

namespace envscope {
namespace {

/// The user may give the machine's own path, or the local path of that place in a machine folder.
QString onMachine(const Disk& disk, const QString& name) {
    const QString path = disk.pathOfLocalFile(name);
    return path.isEmpty() ? name : path;
}

QString namedEnvironment(const Disk& disk, const QString& name) {
    const QString path = onMachine(disk, name);
    QString environment = environmentAround(disk, path);
    if (const IoResult<Disk::Node> node = disk.locate(path); !node.value && environment.isEmpty())
        throw InputError(
            Message::tr("%1 is not a Python environment. %2").arg(as::path(name), node.error.describe()));
    if (environment.isEmpty() && disk.os().isLinux())
        throw InputError(
            Message::tr("%1 is not a Python environment. It has no pyvenv.cfg, and no bin/python "
                        "with its standard library.")
                .arg(as::path(name)));
    if (environment.isEmpty())
        throw InputError(
            Message::tr("%1 is not a Python environment. It has no pyvenv.cfg, no python.exe with its "
                        "DLL, and no Python in conda-meta.")
                .arg(as::path(name)));
    const QString usual = disk.realPath(ospath::join(environment, "bin/python3"));
    if (ospath::matches(ospath::name(path), u"python3.*") && !usual.isEmpty() && disk.isFile(path) &&
        disk.realPath(path) != usual && !disk.isFile(ospath::join(environment, "pyvenv.cfg")))
        throw InputError(
            Message::tr(
                "Of the Pythons in %1, only %2 can be scanned. Name a virtual environment made from %3.")
                .arg(as::path(environment), as::path(usual), as::path(name)));
    return environment;
}

QString namedHost(const Disk& disk, const QString& name) {
    if (name.isEmpty())
        return {};
    if (disk.os().isLinux())
        throw InputError(Message::tr("A host program can be replayed only on a Windows machine."));
    QString program = disk.file(onMachine(disk, name));
    if (program.isEmpty())
        throw InputError(Message::tr("%1 is not a program on this machine.").arg(as::path(name)));
    return program;
}

std::vector<Environment> readListed(const Machine& machine, const Binaries& binaries) {
    const Disk& disk = machine.disk();
    std::vector<Environment> listed;
    std::set<QString> seen;
    for (const Candidate& candidate : locateListedEnvironments(machine)) {
        const QString path = disk.folder(candidate.path);
        if (isEnvironment(disk, path) && seen.insert(disk.identity(path)).second)
            listed.push_back(readEnvironment(machine, binaries, {path, candidate.kind}));
    }
    return listed;
}

Inventory takeInventory(const Machine& machine, const Binaries& binaries) {
    Inventory inventory;
    inventory.cudaToolkits = findCudaToolkits(machine, binaries);
    inventory.cudaRuntimes = findMachineCudaRuntimes(machine, binaries, inventory.cudaToolkits);
    inventory.cudnn = findMachineCudnn(machine, binaries, inventory.cudaToolkits);
    inventory.msvcRedistributables = findMsvcRedistributables(machine);
    inventory.msvcRuntimes = findMachineMsvcRuntimes(machine, binaries);
    inventory.msvcToolsets = findMsvcToolsets(machine);
    inventory.os = machine.os();
    inventory.wsl = findWslDistributions(machine);
    inventory.hardware = machine.hardware();
    findGraphics(machine, inventory);
    inventory.driverDll = machine.disk().file(ospath::child(machine.system32(), "nvcuda.dll"));
    return inventory;
}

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

void noteLoads(const Disk& disk, const EnvironmentReport& report, std::vector<LibraryCopy>& copies) {
    const auto fileAt = [&](const QString& path) {
        return disk.os().isLinux() ? disk.realPath(path) : ospath::key(path);
    };
    QSet<QString> loaded;
    for (const ImportResult& import : report.imports) {
        for (const Load& load : import.loads) {
            for (const Request& request : load.requests) {
                if (load.succeeded && ospath::matchesAny(request.name, {u"cud*", u"libcud*"}))
                    loaded.insert(fileAt(request.path));
            }
        }
    }
    for (LibraryCopy& copy : copies) {
        if (!loaded.isEmpty() && loaded.contains(fileAt(copy.path)))
            copy.loadedBy.append(report.environment.path);
    }
}

/// What can be said only once all the environments are known.
void crossReference(Scan& scan, const Surroundings& surroundings, const Judges& judges) {
    const Neighbours neighbours(surroundings, scan.environments);
    for (EnvironmentReport& report : scan.environments) {
        addNew(scan.inventory.cudaRuntimes, report.cudaRuntimes);
        addNew(scan.inventory.cudnn, report.cudnn);
        addNew(scan.inventory.msvcRuntimes, report.msvcRuntimes);
        Rulings rulings = judges.rulingsOn(report);
        std::ranges::move(applyRules(report, neighbours), std::back_inserter(rulings));
        report.findings = findingsOf(rulings, report.environment.path, &neighbours);
    }
    for (const EnvironmentReport& report : scan.environments) {
        noteLoads(surroundings.system.disk(), report, scan.inventory.cudaRuntimes);
        noteLoads(surroundings.system.disk(), report, scan.inventory.cudnn);
    }
}

} // namespace

Scan runScan(const Machine& machine, const ScanRequest& request, const std::atomic_bool& cancelled,
             const ScanObserver& observer) {
    const Disk& disk = machine.disk();
    for (const QString& module : request.modules) {
        if (!isModuleName(module))
            throw InputError(
                Message::tr("\"%1\" is not the name of a Python module.").arg(as::package(module)));
    }
    QStringList named;
    for (const QString& name : request.environments)
        named.append(namedEnvironment(disk, name));
    const QString host = namedHost(disk, request.host);

    const Binaries binaries(disk);
    // The driver can take a second to wake a laptop's card.
    auto inventory = std::async(std::launch::async, [&] { return takeInventory(machine, binaries); });
    const System system(machine, binaries);
    const std::vector<Environment> listed = readListed(machine, binaries);
    const std::vector<InterpreterChoice> choices = findInterpreterChoices(machine);
    Scan scan{.machineLabel = machine.label(), .osBuild = machine.osBuild(), .inventory = inventory.get()};
    if (machine.os().isLinux())
        scan.inventory.driverDll = system.glibc().findForAnyProgram(scan.inventory.driverName());
    scan.facts = readMachineFacts(system);
    scan.time = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    scan.findings = findingsOf(applyRules(machine, scan.inventory), {});
    if (observer.started)
        observer.started(scan);

    const Surroundings surroundings{system, scan.inventory, listed};
    Judges judges(surroundings, choices, {request.modules, host, request.depth, request.program},
                  request.outlines, cancelled, observer);
    for (const QString& path : std::as_const(named))
        judges.addNamed(path);
    if (named.isEmpty()) {
        for (const Environment& environment : listed)
            judges.add(environment.path);
        for (const InterpreterChoice& choice : choices)
            judges.add(choice.environment);
        QStringList added;
        for (const QString& folder : request.addedFolders)
            added.append(disk.pathOfLocalFile(folder));
        scan.search = searchForEnvironments(
            machine, added, request.walk, cancelled,
            {[&](const QString& path) { judges.add(disk.folder(path)); }, observer.searching});
        judges.addBases();
    }
    scan.environments = judges.finish();
    sortByUrgency(scan.environments);

    scan.wasCancelled = cancelled;
    if (!scan.wasCancelled)
        crossReference(scan, surroundings, judges);
    scan.notices = machine.notices().all();
    return scan;
}

} // namespace envscope
