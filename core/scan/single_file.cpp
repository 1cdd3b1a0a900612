#include "core/scan/single_file.h"

#include "core/base/ospath.h"
#include "core/imports/frameworks/recipes.h"
#include "core/imports/frameworks/torch_extensions.h"
#include "core/imports/replay.h"
#include "core/inventory/environment_reader.h"
#include "core/inventory/module_path.h"
#include "core/inventory/packages.h"

#include <QFileInfo>

namespace envscope {
namespace {

QString environmentHolding(const Disk& disk, const QString& file) {
    QString folder = ospath::parent(file);
    while (!folder.isEmpty() && !isEnvironment(disk, folder))
        folder = ospath::parent(folder);
    return folder;
}

bool isProgram(Os os, const QString& file) {
    if (os.isLinux())
        return !ospath::name(file).contains(u".so");
    return ospath::matches(file, u"*.exe");
}

/// Python's start and torch's import are not shown, or the file's own imports would be lost among theirs.
Load loadInPython(const System& system, const Environment& environment, const Binary& file, bool needsTorch) {
    PythonProcess fresh(system, environment);
    ImportResult unshown = fresh.start();
    Outlines outlines;
    py::Importer importer(fresh, outlines, Depth::Quick, unshown);
    PythonProcess& python = importer.process();
    if (needsTorch && !ospath::isInside(file.path, describeModule(python, "torch").folder))
        importFramework(python, "torch", unshown);
    return python.tryCtypesLoad(unshown, file.path);
}

} // namespace

QString makeReachable(Machine& machine, const QString& localPath) {
    QString path = machine.disk().pathOfLocalFile(localPath);
    if (!path.isEmpty())
        return path;
    // On the running Windows, only a share is on no drive.
    if (machine.label().isEmpty() || machine.os().isLinux())
        return localPath;
    const QFileInfo file(localPath);
    return ospath::join(machine.mount(file.path()), file.fileName());
}

EnvironmentReport traceFile(Machine& machine, const QString& localPath) {
    const Disk& disk = machine.disk();
    const Binaries binaries(disk);
    const BinaryPtr file = binaries.open(makeReachable(machine, localPath));
    if (!file->isWhole())
        throw InputError(errorIn(localPath, file->problem));
    const System system(machine, binaries);

    EnvironmentReport report{.environment = {.architecture = file->architecture()}};
    const bool isLibrary = !isProgram(machine.os(), file->path);
    if (const QString prefix = environmentHolding(disk, file->path); !prefix.isEmpty() && isLibrary) {
        report.environment = readEnvironment(machine, binaries, {prefix});
        readModulePath(machine, report.environment);
        report.environment.packages = listPackages(disk, report.environment);
    }

    ImportResult& result = report.imports.emplace_back(ImportResult{.module = "Load", .recipe = "file"});
    if (report.environment.interpreter.isEmpty())
        result.loads.push_back(system.newLoader(file->path, file->architecture())->start());
    else
        result.loads.push_back(loadInPython(system, report.environment, *file, linksToTorch(*file)));
    if (!result.loads.back().succeeded)
        failOnLastLoad(result, winerrorText(result.loads.back().winerror) + result.loads.back().error);
    return report;
}

} // namespace envscope
