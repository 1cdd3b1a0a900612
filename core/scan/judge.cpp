#include "core/scan/judge.h"

#include "core/imports/frameworks/recipes.h"
#include "core/imports/frameworks/torch_extensions.h"
#include "core/inventory/cudnn.h"
#include "core/inventory/module_path.h"
#include "core/inventory/msvc.h"
#include "core/inventory/packages.h"
#include "core/rules/rules.h"
#include "core/scan/conditions.h"

#include <algorithm>

namespace envscope {
namespace {

/// A record alone counts if it lists files that are now gone. TensorFlow's may rightly list none.
bool isInstalled(const PythonProcess& python, const PackageIndex& index, const QString& module) {
    if (!python.findTopModule(module).file.isEmpty())
        return true;
    const Package* package = findInstaller(python.environment(), module, {});
    return package != nullptr &&
           (module == u"torch" || module == u"tensorflow" ||
            !index.manifestOf(*package).endingIn(QString(module + "/__init__.py")).empty());
}

/// One list of modules for each process.
std::vector<QStringList> frameworksIn(const PythonProcess& python, const PackageIndex& index) {
    QStringList modules = frameworkModules();
    modules.removeIf([&](const QString& module) { return !isInstalled(python, index, module); });
    if (modules.contains("torch")) {
        for (const QString& extension : findTorchExtensions(python, index))
            modules.insert(std::ranges::find_if(
                               modules, [](const QString& each) { return !each.startsWith(u"torch"); }) -
                               modules.begin(),
                           extension);
    }
    std::vector<QStringList> lists;
    for (const QString& module : std::as_const(modules))
        lists.push_back({module});
    return lists;
}

} // namespace

Judgement judge(const Surroundings& surroundings, Environment environment, const Question& question) {
    const QStringList& modules = question.modules;
    const QString& host = question.host;
    const System& system = surroundings.system;
    readModulePath(system.machine(), environment);
    environment.packages = listPackages(system.disk(), environment);
    EnvironmentReport report{.environment = std::move(environment),
                             .host = host,
                             .askedModules = modules,
                             .depth = question.depth};

    Start usual;
    if (!host.isEmpty())
        usual = {StartKind::Host, host};
    const Replayer fresh(system, surroundings.inventory, report.environment, usual);
    PackageIndex& index = fresh.python().index();
    std::vector<QStringList> lists{modules};
    if (modules.isEmpty())
        lists = frameworksIn(fresh.python(), index);
    Replay replay = fresh.inSeparateProcesses(lists);
    Rulings rulings = applyRules(Case(surroundings, report.environment, replay, index));
    report.startup = std::move(replay.startup);
    report.imports = std::move(replay.imports);

    if (!lists.empty() && report.startup.verdict == Verdict::Loads) {
        Conditions conditions(surroundings, index, report, rulings);
        // On Linux, activating an environment changes nothing that the loader reads.
        if (host.isEmpty() && !system.machine().os().isLinux()) {
            for (const Start& start :
                 findOtherStarts(system.machine(), system.binaries(), report.environment))
                conditions.tryStart(start, lists);
        }
        if (modules.isEmpty())
            conditions.tryImportOrders(fresh);
    }
    report.findings = findingsOf(rulings, report.environment.path);

    report.cudnn = findEnvironmentCudnn(system.disk(), system.binaries(), report.environment);
    // Reading every package's list is worth it only where an import could be hurt by what is in them.
    if (!lists.empty())
        checkCondaRecords(system.disk(), report.environment);
    if (!system.machine().os().isLinux())
        report.msvcRuntimes = findPrivateMsvcRuntimes(system.disk(), system.binaries(), report.environment,
                                                      lists.empty() ? nullptr : &index);
    return {std::move(report), std::move(rulings)};
}

} // namespace envscope
