#include "core/inventory/private_pythons.h"

#include "core/base/ospath.h"

#include <algorithm>

namespace envscope {
namespace {

using ospath::child;

/// It lies somewhere inside an installed program that is not Python itself.
QString installedProgramAround(const Machine& machine, const QString& path) {
    for (const QString& programs :
         {machine.variable("ProgramFiles"), machine.variable("ProgramFiles(x86)"),
          machine.below("LOCALAPPDATA", "Programs"), machine.below("LOCALAPPDATA", "Google")}) {
        const QString top = path.mid(programs.size() + 1).section(u'\\', 0, 0);
        if (ospath::isInside(path, programs) && !top.contains(u"python", Qt::CaseInsensitive))
            return path.left(programs.size() + 1 + top.size());
    }
    return {};
}

bool hasOtherPrograms(const Disk& disk, const QString& folder) {
    return std::ranges::any_of(disk.files(folder, u"*.exe"), [](const QString& program) {
        return !ospath::matchesAny(ospath::name(program), {u"py*", u"venv*", u"unins*", u"uv*"});
    });
}

/// A program's own files lie round it, or in a `bin` nearby, and hold the DLL of this Python.
QString folderThatSharesItsDll(const Disk& disk, const Environment& environment) {
    constexpr int maxDistance = 3;
    const QString dll = ospath::name(environment.pythonDll);
    QString above = ospath::parent(environment.path);
    for (int level = 0; level < maxDistance && !dll.isEmpty() && !ospath::parent(above).isEmpty(); ++level) {
        for (const QString& folder : {above, child(above, "bin")}) {
            if (disk.isFile(child(folder, dll)) && !disk.isFile(child(folder, R"(Lib\os.py)")) &&
                hasOtherPrograms(disk, folder))
                return above;
        }
        above = ospath::parent(above);
    }
    return {};
}

} // namespace

QString programAround(const Machine& machine, const Environment& environment) {
    const Disk& disk = machine.disk();
    const bool isListedByNoTool =
        environment.kind == EnvironmentKind::Standalone || environment.kind == EnvironmentKind::Embedded;
    if (machine.os().isLinux() || !isListedByNoTool || environment.isTwin)
        return {};
    if (QString folder = folderThatSharesItsDll(disk, environment); !folder.isEmpty())
        return folder;
    // A python.exe with no library of its own, among a program's files, is told where to find one.
    if (!disk.isFolder(environment.standardLibrary + R"(\encodings)") &&
        environment.kind != EnvironmentKind::Embedded && hasOtherPrograms(disk, environment.path))
        return ospath::parent(environment.path);
    return installedProgramAround(machine, environment.path);
}

} // namespace envscope
