#include "core/inventory/cuda_toolkits.h"

#include "core/base/ospath.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace envscope {
namespace {

using ospath::join;

QString findCudart(const Disk& disk, const QString& root) {
    QStringList found;
    for (const QString& folder : toolkitDllFolders(root))
        found += disk.files(folder, disk.os().isLinux() ? u"libcudart.so.*" : u"cudart64_*.dll");
    return found.value(0);
}

/// Uninstalling leaves the folder behind if cuDNN was copied into it, so the folder alone proves nothing.
bool isToolkit(const Disk& disk, const QString& root) {
    return disk.isFile(join(root, disk.os().isLinux() ? "bin/nvcc" : R"(bin\nvcc.exe)")) ||
           disk.isFile(join(root, "version.json")) || disk.isFile(join(root, "version.txt")) ||
           !findCudart(disk, root).isEmpty();
}

QVersionNumber versionOf(const Disk& disk, const Binaries& binaries, const QString& root) {
    const QJsonObject stated = disk.readJson(join(root, "version.json")).value_or(QJsonObject());
    const QString line =
        disk.readText(join(root, "version.txt")).value_or(QString()).section(u'\n', 0, 0).trimmed();
    for (const QString& text :
         {stated["cuda"].toObject().value("version").toString(), line.section(u' ', -1)}) {
        if (!QVersionNumber::fromString(text).isNull())
            return QVersionNumber::fromString(text);
    }
    if (disk.os().isLinux()) {
        const QVersionNumber runtime(binaries.open(findCudart(disk, root))->version().segments().mid(0, 2));
        const QVersionNumber named = QVersionNumber::fromString(ospath::name(root).section(u'-', -1));
        return runtime.isPrefixOf(named) ? named : runtime;
    }
    // The runtime of 12.4 calls itself 6.14.11.12040.
    if (const int code = binaries.open(findCudart(disk, root))->version().segmentAt(3); code >= 1000)
        return QVersionNumber(code / 1000, code % 1000 / 10);
    return QVersionNumber::fromString(ospath::name(root).mid(1));
}

/// `_MSC_VER` 1939 is toolset 14.39.
void readAcceptedToolsets(const Disk& disk, CudaToolkit& toolkit) {
    static const QRegularExpression refusal(R"(_MSC_VER\s*<\s*(\d{4})\s*\|\|\s*_MSC_VER\s*>(=?)\s*(\d{4}))");
    if (disk.os().isLinux())
        return;
    QString header = disk.file(join(toolkit.path, R"(include\crt\host_config.h)"));
    if (header.isEmpty())
        header = join(toolkit.path, R"(include\host_config.h)");
    const auto match = refusal.match(disk.readText(header).value_or(QString()));
    if (!match.hasMatch())
        return;
    toolkit.oldestToolset = QVersionNumber(14, std::max(0, match.captured(1).toInt() - 1900));
    toolkit.newestToolset = QVersionNumber(
        14, std::max(0, match.captured(3).toInt() - 1900 - (match.capturedLength(2) > 0 ? 1 : 0)));
}

QStringList possibleRoots(const Machine& machine) {
    QStringList roots = machine.disk().folders(defaultToolkitsFolder(machine));
    // The distribution's packages have /usr for their root. /usr/local/cuda is a link, so it comes after.
    if (machine.os().isLinux())
        roots << machine.disk().folders("/usr/local", u"cuda-*") << "/usr/local/cuda" << "/opt/cuda"
              << "/usr";
    for (const QString& folder : ospath::splitList(machine.variable("LD_LIBRARY_PATH"))) {
        if (folder.endsWith(u"/lib64"))
            roots.append(ospath::parent(folder));
    }
    for (const QString& key :
         machine.registrySubkeys(R"(HKLM\SOFTWARE\NVIDIA Corporation\GPU Computing Toolkit\CUDA)"))
        roots.append(machine.registryValue(key, "InstallDir").toString());
    for (const QString& name : machine.variableNames()) {
        if (ospath::matchesAny(name, {u"CUDA_PATH*", u"CUDA_HOME"}))
            roots += ospath::splitList(machine.variable(name));
    }
    for (const QString& folder : ospath::splitList(machine.variable("PATH"))) {
        if (machine.disk().isFile(join(folder, machine.os().isLinux() ? "nvcc" : "nvcc.exe")))
            roots.append(machine.os().isLinux() ? join(machine.disk().realPath(folder + "/nvcc"), "../..")
                                                : ospath::parent(folder));
    }
    return roots;
}

} // namespace

QString defaultToolkitsFolder(const Machine& machine) {
    return machine.below("ProgramFiles", R"(NVIDIA GPU Computing Toolkit\CUDA)");
}

QStringList toolkitDllFolders(const QString& toolkit) {
    if (ospath::isPosix(toolkit))
        return {join(toolkit, "lib64"), join(toolkit, "lib/x86_64-linux-gnu"),
                join(toolkit, "extras/CUPTI/lib64")};
    return {join(toolkit, "bin"), join(toolkit, R"(bin\x64)"), join(toolkit, R"(extras\CUPTI\lib64)")};
}

QStringList nvidiaWheelFolders(const Disk& disk, const Environment& environment) {
    QStringList folders;
    for (const QString& site : environment.modulePath) {
        for (const QString& library : disk.folders(join(site, "nvidia")))
            folders << disk.folder(join(library, disk.os().isLinux() ? "lib" : "bin"))
                    << disk.folder(join(library, R"(bin\x86_64)"));
    }
    return ospath::unique(folders);
}

std::vector<CudaToolkit> findCudaToolkits(const Machine& machine, const Binaries& binaries) {
    const Disk& disk = machine.disk();
    std::vector<CudaToolkit> toolkits;
    std::set<QString> seen;
    for (const QString& possible : possibleRoots(machine)) {
        const QString root =
            disk.os().isLinux() ? disk.realPath(possible == u"/" ? "/usr" : possible) : disk.folder(possible);
        // People link a toolkit's nvcc and libraries into /usr/local, which does not make that another.
        const QString libraries = disk.os().isLinux() ? disk.folder(join(root, "lib64")) : QString();
        if (!root.isEmpty() && isToolkit(disk, root) &&
            seen.insert(disk.identity(libraries.isEmpty() ? root : libraries)).second)
            readAcceptedToolsets(disk,
                                 toolkits.emplace_back(CudaToolkit{versionOf(disk, binaries, root), root}));
    }
    std::ranges::stable_sort(toolkits, std::greater{}, &CudaToolkit::version);
    return toolkits;
}

} // namespace envscope
