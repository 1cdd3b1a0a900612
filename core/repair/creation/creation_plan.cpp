#include "core/repair/creation/creation_plan.h"

#include "core/base/ospath.h"
#include "core/inventory/editors.h"
#include "core/knowledge/advised_builds.h"
#include "core/knowledge/tables.h"
#include "core/managers/conda.h"
#include "core/managers/setup_commands.h"
#include "core/repair/creation/contents.h"
#include "core/repair/packages/file_tree.h"
#include "core/repair/plan.h"
#include "core/scan/build_advice.h"

#include <QRegularExpression>

#include <algorithm>

namespace envscope {
namespace {

using ospath::join;

/// One of the three ways to make an environment, as this machine has it.
struct Maker {
    QString tool;
    /// The base's Python, or conda's program. It is empty where uv is to fetch a Python.
    QString program;

    QString pythonIn(const QString& path, Os os) const {
        if (tool == u"conda" && !os.isLinux())
            return join(path, "python.exe");
        return join(join(path, os.scriptsFolder()), os.programName("python"));
    }
};

QString findConda(const Machine& machine) {
    return ospath::unique({installedConda(machine), findProgram(machine, "conda"),
                           findProgram(machine, "mamba"), findProgram(machine, "micromamba")})
        .value(0);
}

std::optional<Maker> makerOf(const QString& tool, const Machine& machine, const Scan& scan,
                             const QVersionNumber& python) {
    if (tool == u"conda") {
        const QString conda = findConda(machine);
        return conda.isEmpty() ? std::nullopt : std::optional(Maker{tool, conda});
    }
    if (tool == u"uv" && findProgram(machine, "uv").isEmpty())
        return std::nullopt;
    for (const Environment* base : basePythonsIn(scan)) {
        // Debian packs that module apart, and its venv fails without it.
        const bool canSeed = machine.disk().isFolder(join(base->standardLibrary, "ensurepip"));
        if (seriesOf(base->pythonSeries()) == python && (tool == u"uv" || canSeed))
            return Maker{tool, base->executable};
    }
    return tool == u"uv" ? std::optional(Maker{tool}) : std::nullopt;
}

Maker chooseMaker(const QString& tool, const Machine& machine, const Scan& scan,
                  const QVersionNumber& python) {
    const QStringList tools{"venv", "uv", "conda"};
    if (!tool.isEmpty() && !tools.contains(tool))
        throw InputError(
            Message::tr("An environment can be made with venv, uv or conda, and not with \"%1\".")
                .arg(as::text(tool)));
    for (const QString& each : tool.isEmpty() ? tools : QStringList{tool}) {
        if (const std::optional<Maker> maker = makerOf(each, machine, scan, python))
            return *maker;
    }
    if (tool == u"uv" || tool == u"conda")
        throw InputError(Message::tr("%1 was not found on PATH.").arg(as::path(tool)));
    throw InputError(Message::tr("No Python %1 that can make an environment is installed. Get it from "
                                 "python.org, or install uv, which fetches one.")
                         .arg(python));
}

Commands commandsFor(const Maker& maker, const CreationPlan& plan, const Contents& contents, Os os) {
    const QString series = plan.python.toString();
    const QString python = maker.pythonIn(plan.path, os);
    Commands commands{.isForSh = os.isLinux()};
    if (maker.tool == u"conda")
        commands.list.append(setup::makeWithConda(
            maker.program, plan.path, QStringList{"python=" + series, "pip"} + contents.condaSpecs));
    else if (maker.tool == u"uv")
        commands.list.append(setup::makeWithUv(maker.program.isEmpty() ? series : maker.program, plan.path));
    else
        commands.list.append(setup::makeWithVenv(maker.program, plan.path));
    for (const WheelRequest& request : contents.wheels)
        commands.list.append(maker.tool == u"uv" ? setup::installWithUv(python, request)
                                                 : setup::installWithPip({python}, request));
    return commands;
}

/// Registering a name again would replace the kernel that has it.
QString freeKernelName(const Machine& machine, const QString& path) {
    static const QRegularExpression unfit(R"([^a-z0-9._-]+|\A[.-]+)");
    const bool isUnnamed = ospath::matchesAny(ospath::name(path), {u".venv", u"venv", u"env"});
    QString stem = ospath::name(isUnnamed ? ospath::parent(path) : path).toLower().remove(unfit);
    if (stem.isEmpty())
        stem = "environment";
    const auto isTaken = [&](const QString& name) {
        return name == u"python3" || std::ranges::any_of(jupyterFolders(machine), [&](const QString& folder) {
                   return machine.disk().isFolder(join(folder, "kernels/" + name));
               });
    };
    QString name = stem;
    for (int number = 2; isTaken(name); ++number)
        name = stem + u'-' + QString::number(number);
    return name;
}

} // namespace

QString freshFolderBeside(const Environment& environment) {
    return environment.prefix() + "-fresh";
}

void checkVacant(const Workshop& workshop, const QString& path) {
    const QString place = workshop.localPath(path);
    if (tree::isFile(place) || !tree::entriesOf(place).empty())
        throw InputError(Message::tr("%1 is not an empty folder. Name a new one.").arg(as::path(path)));
}

CreationPlan planCreation(const Workshop& workshop, const Scan& scan, const CreationRequest& request) {
    checkVacant(workshop, request.path);
    const std::unique_ptr<Machine> machine = workshop.open();
    CreationPlan plan{.path = ospath::clean(request.path), .python = request.python};
    QStringList packages = request.packages;
    if (packages.isEmpty() && request.original.isEmpty())
        packages = {"torch"};
    if (request.registersKernel)
        packages.append("ipykernel");

    QString tool = request.tool;
    std::optional<Contents> exact;
    if (!request.original.isEmpty()) {
        const Environment original =
            runScan(*machine, {.environments = {request.original}, .depth = Depth::Quick})
                .environments.at(0)
                .environment;
        if (plan.python.isNull())
            plan.python = seriesOf(original.python.toString());
        if (tool.isEmpty() && original.baseIsConda && !original.isVirtual())
            tool = "conda";
        const PackageIndex index(machine->disk(), original);
        exact = copyOf(index, packages, tool == u"conda");
        packages = wantedIn(index) + packages;
    }
    if (plan.python.isNull())
        plan.python = bestPythonFor(frameworksAmong(packages), scan);
    const Contents advised = contentsFor(packages, scan.inventory, plan.python);
    const Maker maker = chooseMaker(tool, *machine, scan, plan.python);
    const Contents& first = exact ? *exact : advised;
    plan.commands = commandsFor(maker, plan, first, machine->os());
    if (exact)
        plan.looserCommands = commandsFor(maker, plan, advised, machine->os());
    plan.builds = first.builds;
    plan.notes = first.notes;
    for (const WheelRequest& wheels : advised.wheels) {
        for (const QString& text : wheels.requirements) {
            // A copy has its original's kind of build, under that name.
            if (!text.contains(u';') && (!exact || packages.contains(text)))
                plan.packages.append(nameIn(text));
        }
    }
    if (request.registersKernel) {
        plan.kernel = freeKernelName(*machine, plan.path);
        plan.kernelCommand = setup::registerKernel(maker.pythonIn(plan.path, machine->os()), plan.kernel);
    }
    return plan;
}

} // namespace envscope
