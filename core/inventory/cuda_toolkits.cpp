#include "core/inventory/cuda_toolkits.h"

#include "core/base/ospath.h"
#include "core/inventory/toolchain.h"
#include "core/inventory/toolkit_layout.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace envscope {
namespace {

using ospath::join;

QString findCudart(const Disk& disk, const QString& root) {
    QStringList found;
    for (const QString& folder : toolkitDllFolders(root))
        found += disk.files(folder, disk.os().libraryName("cudart", "*"));
    return found.value(0);
}

/// Uninstalling leaves the folder behind if cuDNN was copied into it, so the folder alone proves nothing.
bool isToolkit(const Disk& disk, const QString& root) {
    return disk.isFile(join(root, disk.os().programName("bin/nvcc"))) ||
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
    return ToolkitLayout::of(disk.os()).version(binaries.open(findCudart(disk, root))->version(), root);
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
    int newest = match.captured(3).toInt();
    if (match.captured(2) == u"=")
        --newest;
    toolkit.newestToolset = QVersionNumber(14, std::max(0, newest - 1900));
}

QStringList possibleRoots(const Machine& machine) {
    const ToolkitLayout& layout = ToolkitLayout::of(machine.os());
    QStringList roots = layout.usualRoots(machine);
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
        const QString compiler = join(folder, machine.os().programName("nvcc"));
        if (machine.disk().isFile(compiler))
            roots.append(layout.rootAround(machine.disk(), compiler));
    }
    return roots;
}

} // namespace

QString defaultToolkitsFolder(const Machine& machine) {
    return machine.below("ProgramFiles", R"(NVIDIA GPU Computing Toolkit\CUDA)");
}

QStringList toolkitDllFolders(const QString& toolkit, Architecture processor) {
    if (ospath::isPosix(toolkit))
        return {join(toolkit, "lib64"), join(toolkit, "lib/x86_64-linux-gnu"),
                join(toolkit, "extras/CUPTI/lib64")};
    QStringList folders;
    if (processor != Architecture::Arm64)
        folders << "bin" << R"(bin\x64)" << R"(extras\CUPTI\lib64)" << R"(extras\CUPTI\lib\x64)";
    if (processor == Architecture::Arm64 || processor == Architecture::Unknown)
        folders << R"(bin\arm64)" << R"(extras\CUPTI\lib\arm64)";
    for (QString& below : folders)
        below = join(toolkit, below);
    return folders;
}

QStringList nvidiaWheelFolders(const Disk& disk, const Environment& environment) {
    const char* forProcessor =
        environment.architecture == Architecture::Arm64 ? R"(bin\arm64)" : R"(bin\x86_64)";
    QStringList folders;
    for (const QString& site : environment.modulePath) {
        for (const QString& library : disk.folders(join(site, "nvidia")))
            folders << disk.folder(join(library, disk.os().libraryFolder()))
                    << disk.folder(join(library, forProcessor));
    }
    return ospath::unique(folders);
}

std::vector<CudaToolkit> findCudaToolkits(const Machine& machine, const Binaries& binaries) {
    const Disk& disk = machine.disk();
    const ToolkitLayout& layout = ToolkitLayout::of(machine.os());
    std::vector<CudaToolkit> toolkits;
    std::set<QString> seen;
    for (const QString& possible : possibleRoots(machine)) {
        const QString root = layout.trueRoot(disk, possible);
        if (!root.isEmpty() && isToolkit(disk, root) && seen.insert(layout.identity(disk, root)).second)
            readAcceptedToolsets(disk,
                                 toolkits.emplace_back(CudaToolkit{versionOf(disk, binaries, root), root}));
    }
    const QString first = layout.rootAround(disk, findOnPath(machine, "nvcc"));
    for (CudaToolkit& toolkit : toolkits)
        toolkit.isFirstOnPath = ospath::same(toolkit.path, layout.trueRoot(disk, first));
    std::ranges::stable_sort(toolkits, std::greater{}, &CudaToolkit::version);
    return toolkits;
}

} // namespace envscope
