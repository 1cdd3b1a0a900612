#include "core/judge.h"

#include "core/inventory/cudnn.h"
#include "core/inventory/module_path.h"
#include "core/inventory/msvc.h"
#include "core/inventory/packages.h"
#include "core/loader/recipes.h"
#include "core/machine/winpath.h"
#include "core/rules/rules.h"

#include <algorithm>

namespace envscope {
namespace {

ImportResult start(PythonProcess& python) {
    const Defect& defect = python.environment().defect;
    ImportResult result;
    if (defect.kind == Defect::Kind::None)
        result = python.start();
    else if (defect.kind == Defect::Kind::BaseUnknown)
        giveUp(result, Text::tr("%1 could not be read.").arg(defect.path));
    else if (defect.kind == Defect::Kind::BaseGone)
        failWithoutCode(result, QString("No Python at '%1'").arg(defect.path));
    else
        failWithoutCode(result, Text::tr("Python itself does not start."));
    return result;
}

bool isInstalled(const PythonProcess& python, const QString& module) {
    const Environment& environment = python.environment();
    return !python.findModule(environment.modulePath, module).file.isEmpty() ||
           std::ranges::any_of(environment.packages, [&](const Package& package) {
               return installsModule(package, module) && package.name != u"libtorch";
           });
}

/// Returns the torch that the imports reached, if they did.
ImportResult importInOrder(const WindowsSystem& system, const QStringList& modules,
                           EnvironmentReport& report) {
    PythonProcess python(system, report.environment);
    report.startup = start(python);
    QString failed;
    for (const QString& module : modules) {
        const bool isReached = report.startup.verdict == Verdict::Loads && failed.isEmpty();
        ImportResult result = isReached ? replayImport(python, module) : describeModule(python, module);
        if (report.startup.verdict == Verdict::Fails)
            failWithoutCode(result, report.startup.message);
        else if (report.startup.verdict == Verdict::Unknown)
            giveUp(result, report.startup.reason);
        else if (!isReached)
            giveUp(result, Text::tr("It is not reached, because importing %1 fails first.").arg(failed));
        else if (result.verdict == Verdict::Fails)
            failed = module;
        report.imports.push_back(std::move(result));
    }
    return python.beginImport("torch") ? ImportResult() : describeModule(python, "torch");
}

} // namespace

EnvironmentReport judge(const Surroundings& surroundings, Environment environment,
                        const QStringList& modules) {
    const WindowsSystem& system = surroundings.system;
    readModulePath(system.machine(), environment);
    environment.packages = listPackages(system.disk(), environment);
    EnvironmentReport report{.environment = std::move(environment)};

    // With one framework, a fresh process for each is one process for all.
    QStringList wanted = modules;
    if (modules.isEmpty()) {
        const PythonProcess finder(system, report.environment);
        std::ranges::copy_if(frameworkModules(), std::back_inserter(wanted),
                             [&](const QString& module) { return isInstalled(finder, module); });
    }
    ImportResult torch = importInOrder(system, wanted, report);
    const Case subject(surroundings, report.environment, report.startup, report.imports, std::move(torch));
    report.findings = applyRules(subject);
    report.cudnn = findEnvironmentCudnn(system.disk(), system.binaries(), report.environment);
    // Reading every package's list is worth it only where an import could be hurt by what is in them.
    if (!wanted.isEmpty())
        checkCondaRecords(system.disk(), report.environment);
    report.msvcRuntimes = findPrivateMsvcRuntimes(system.disk(), system.binaries(), report.environment,
                                                  wanted.isEmpty() ? nullptr : &subject.ownership());
    return report;
}

} // namespace envscope
