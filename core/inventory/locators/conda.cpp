#include "core/base/ospath.h"
#include "core/inventory/condarc.h"
#include "core/inventory/locators/locators.h"

#include <QRegularExpression>

namespace envscope {
namespace {

using ospath::join;

QStringList configFiles(const Machine& machine, const QStringList& roots) {
    QStringList files{machine.below("USERPROFILE", ".condarc"), machine.below("USERPROFILE", ".mambarc"),
                      machine.variable("CONDARC")};
    const QStringList folders{
        machine.below("ProgramData", "conda"), "/etc/conda", machine.below("XDG_CONFIG_HOME", "conda"),
        machine.below("USERPROFILE", R"(.config\conda)"), machine.below("USERPROFILE", ".conda")};
    for (const QString& folder : folders + roots) {
        files << join(folder, ".condarc") << join(folder, "condarc");
        for (const QStringView pattern : {u"*.yaml", u"*.yml"})
            files += machine.disk().files(join(folder, "condarc.d"), pattern);
    }
    return ospath::unique(files);
}

QStringList listedPrefixes(const Machine& machine) {
    const QString list = machine.below("USERPROFILE", R"(.conda\environments.txt)");
    QStringList prefixes;
    for (const QString& line : machine.disk().readText(list).value_or(QString()).split(u'\n')) {
        if (ospath::isPosix(line))
            prefixes.append(ospath::clean(line.trimmed()));
        else
            prefixes += ospath::splitList(line);
    }
    return prefixes;
}

QString expandFolder(const Machine& machine, QString folder) {
    static const QRegularExpression shellVariable(R"(\$\{?(\w+)\}?)");
    if (folder.startsWith(u'~'))
        folder.replace(0, 1, "%USERPROFILE%");
    return machine.expand(folder.replace(shellVariable, R"(%\1%)"));
}

} // namespace

QStringList condaRoots(const Machine& machine) {
    QStringList roots{machine.variable("MAMBA_ROOT_PREFIX"), machine.variable("CONDA_ROOT"),
                      machine.below("CONDA_EXE", R"(..\..)"), machine.below("APPDATA", "mamba")};
    for (const char* place : {"USERPROFILE", "ProgramData", "LOCALAPPDATA", "SystemDrive"}) {
        for (const char* name : {"anaconda3", "miniconda3", "miniforge3", "mambaforge", "micromamba"})
            roots.append(machine.disk().folder(machine.below(place, name)));
    }
    for (const char* name : {"conda", "anaconda3", "miniconda3", "miniforge3"})
        roots.append(machine.disk().folder(QString("/opt/") + name));
    return ospath::unique(roots);
}

Candidates locateConda(const Machine& machine) {
    const Disk& disk = machine.disk();
    QStringList prefixes = condaRoots(machine) + listedPrefixes(machine);
    prefixes.append(machine.variable("CONDA_PREFIX"));

    QStringList homes =
        ospath::splitList(machine.variable("CONDA_ENVS_PATH") + u';' + machine.variable("CONDA_ENVS_DIRS"));
    homes << machine.below("USERPROFILE", R"(.conda\envs)")
          << machine.below("LOCALAPPDATA", R"(conda\conda\envs)")
          << machine.below("USERPROFILE", R"(.pixi\envs)") << machine.below("PIXI_HOME", "envs");
    for (const QString& prefix : std::as_const(prefixes))
        homes.append(join(prefix, "envs"));
    for (const QString& file : configFiles(machine, prefixes)) {
        for (const QString& folder : readEnvsDirs(disk, file))
            homes.append(expandFolder(machine, folder));
    }

    Candidates candidates = childrenOf(disk, homes, EnvironmentKind::Standalone);
    for (const QString& prefix : std::as_const(prefixes))
        candidates.push_back({prefix});
    return candidates;
}

} // namespace envscope
