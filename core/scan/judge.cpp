#include "core/scan/judge.h"

#include "core/base/ospath.h"
#include "core/imports/deep_pass.h"
#include "core/imports/frameworks/recipes.h"
#include "core/imports/frameworks/torch_extensions.h"
#include "core/inventory/cuda_runtimes.h"
#include "core/inventory/cudnn.h"
#include "core/inventory/module_path.h"
#include "core/inventory/msvc.h"
#include "core/inventory/packages.h"
#include "core/inventory/toolchain.h"
#include "core/python/name.h"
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

QStringList frameworksIn(const PythonProcess& python, const PackageIndex& index) {
    QStringList modules = frameworkModules();
    modules.removeIf([&](const QString& module) { return !isInstalled(python, index, module); });
    if (modules.contains("torch")) {
        for (const QString& extension : findTorchExtensions(python, index))
            modules.insert(std::ranges::find_if(
                               modules, [](const QString& each) { return !each.startsWith(u"torch"); }) -
                               modules.begin(),
                           extension);
    }
    return modules;
}

std::vector<QStringList> eachAlone(const QStringList& modules) {
    std::vector<QStringList> lists;
    for (const QString& module : modules)
        lists.push_back({module});
    return lists;
}

/// Code that Python runs as it starts can add to its path, and so bring more packages.
std::unique_ptr<Replayer> startPython(const Surroundings& surroundings, Environment& environment,
                                      const Question& question, Outlines& outlines) {
    const Disk& disk = surroundings.system.disk();
    Start start;
    if (!question.host.isEmpty())
        start = {StartKind::Host, question.host};
    const auto begin = [&] {
        environment.packages = listPackages(disk, environment);
        return std::make_unique<Replayer>(
            surroundings.system, surroundings.inventory, environment, start, outlines,
            Replayer::Options{question.depth, question.depth == Depth::Quick && question.modules.isEmpty()});
    };
    std::unique_ptr<Replayer> replayer = begin();
    QStringList path = replayer->startPath();
    path.removeIf([&](const QString& entry) { return !disk.locate(entry).value; });
    if (path == environment.modulePath)
        return replayer;
    replayer.reset();
    environment.modulePath = path;
    return begin();
}

Replay replayProgram(Replayer& replayer, const std::shared_ptr<const Program>& program,
                     EnvironmentReport& report) {
    report.ofProgram.program = program;
    report.ofProgram.demands = replayer.python().index().demand(program->demands);
    Replay replay = replayer.ofProgram(*program);
    report.ofProgram.scripts = replay.scripts;
    // The rules then see that a file beside the script hides an installed module.
    if (!program->scripts.empty() && report.environment.kind != EnvironmentKind::Embedded)
        report.environment.modulePath =
            ospath::unique(QStringList{program->scripts.front().folder} + report.environment.modulePath);
    for (const ImportResult& import : replay.imports) {
        if (isModuleName(import.module))
            report.askedModules.append(import.module);
    }
    return replay;
}

/// Two Pythons share the packages, which are nearly always installed for the usual one.
void excuseBuildsForTheTwin(const PythonProcess& python, std::vector<ImportResult>& imports) {
    const QString usualDll = "python" + python.environment().pythonDigits() + ".dll";
    const QString usualTag = ".cp" + python.environment().pythonDigits() + "-*";
    const auto isForTheOther = [&](const Load& load) {
        const QString pattern = ospath::name(load.target).section(u'.', 0, 0) + usualTag;
        return !load.succeeded && (!python.disk().files(ospath::parent(load.target), pattern).isEmpty() ||
                                   std::ranges::any_of(load.requests, [&](const Request& request) {
                                       return ospath::matchesAny(request.name, {usualDll, u"python3.dll"});
                                   }));
    };
    for (ImportResult& import : imports)
        import.isByDesign |=
            import.verdict == Verdict::Fails && std::ranges::any_of(import.loads, isForTheOther);
}

/// Most imports of a full scan meet the same few packages, whose own imports list what those load.
void dropOthersLoads(std::vector<ImportResult>& imports, const QStringList& frameworks) {
    for (ImportResult& import : imports) {
        if (frameworks.contains(import.module) || import.verdict != Verdict::Loads)
            continue;
        import.builds.clear();
        std::erase_if(import.loads, [&](const Load& load) {
            return !load.doesHarm() && !import.folder.isEmpty() && !load.target.startsWith(import.folder);
        });
    }
}

void addInventory(const Surroundings& surroundings, const PythonProcess& python, EnvironmentReport& report) {
    const System& system = surroundings.system;
    report.cudnn = findEnvironmentCudnn(system.disk(), system.binaries(), report.environment);
    report.cudaRuntimes = findEnvironmentCudaRuntimes(system.disk(), system.binaries(), report.environment);
    if (python.findTopModule("torch").exists() || python.findTopModule("triton").exists())
        report.toolchain = findToolchain(system.machine(), surroundings.inventory, report.environment);
    // Reading every package's list is worth it only where an import could be hurt by what is in them.
    if (!report.imports.empty())
        checkCondaRecords(system.disk(), report.environment);
    if (!system.machine().os().isLinux())
        report.msvcRuntimes = findPrivateMsvcRuntimes(system.disk(), system.binaries(), report.environment,
                                                      report.imports.empty() ? nullptr : &python.index());
}

} // namespace

Judgement judge(const Surroundings& surroundings, Environment environment, const Question& question,
                Outlines& outlines) {
    const System& system = surroundings.system;
    const bool isAsked = !question.modules.isEmpty() || question.program != nullptr;
    const bool judgesAll = !isAsked && question.depth == Depth::Full;
    readModulePath(system.machine(), environment);
    EnvironmentReport report{.environment = std::move(environment),
                             .host = question.host,
                             .askedModules = question.modules,
                             .depth = question.depth};
    const std::unique_ptr<Replayer> started =
        startPython(surroundings, report.environment, question, outlines);
    Replayer& replayer = *started;
    PackageIndex& index = replayer.python().index();

    const QStringList frameworks = isAsked ? QStringList() : frameworksIn(replayer.python(), index);
    std::vector<QStringList> lists = isAsked ? std::vector{question.modules} : eachAlone(frameworks);
    Replay replay;
    if (question.program) {
        lists.clear();
        replay = replayProgram(replayer, question.program, report);
    } else if (judgesAll) {
        replay = replayEverything(replayer, frameworks, question.goesOn, question.idleCore);
    } else {
        replay = replayer.inSeparateProcesses(lists);
    }
    if (report.environment.isTwin && !isAsked)
        excuseBuildsForTheTwin(replayer.python(), replay.imports);
    Rulings rulings =
        applyRules(Case(surroundings, report.environment, replay, index, {question.depth, isAsked}));
    report.startup = std::move(replay.startup);
    report.imports = std::move(replay.imports);

    for (const ImportResult& import : report.imports) {
        if (judgesAll && import.verdict != Verdict::Loads && !frameworks.contains(import.module))
            lists.push_back({import.module});
    }
    if (!lists.empty() && report.startup.verdict == Verdict::Loads) {
        Conditions conditions(surroundings, index, outlines, report, rulings);
        // On Linux, activating an environment changes nothing that the loader reads.
        if (question.host.isEmpty() && !system.machine().os().isLinux()) {
            for (const Start& start :
                 findOtherStarts(system.machine(), system.binaries(), report.environment))
                conditions.tryStart(start, lists);
        }
        conditions.tryImportOrders(replayer, frameworks);
    }
    if (judgesAll)
        dropOthersLoads(report.imports, frameworks);

    report.findings = findingsOf(rulings, report.environment.path);
    addInventory(surroundings, replayer.python(), report);
    return {std::move(report), std::move(rulings)};
}

} // namespace envscope
