#include "core/inventory/msvc.h"

#include "core/base/ospath.h"
#include "core/knowledge/runtimes.h"

#include <algorithm>

namespace envscope {
namespace {

using ospath::join;

QStringList visualStudioFolders(const Machine& machine) {
    const Disk& disk = machine.disk();
    QStringList folders;
    for (const char* programs : {"ProgramFiles", "ProgramFiles(x86)"}) {
        for (const QString& year : disk.folders(machine.below(programs, "Microsoft Visual Studio")))
            folders += disk.folders(year);
    }
    for (const QString& instance :
         disk.folders(machine.below("ProgramData", R"(Microsoft\VisualStudio\Packages\_Instances)"))) {
        const QJsonObject state = disk.readJson(join(instance, "state.json")).value_or(QJsonObject());
        folders.append(disk.folder(state["installationPath"].toString()));
    }
    return ospath::unique(folders);
}

std::vector<MsvcRuntime> runtimesIn(const Disk& disk, const Binaries& binaries, const QStringList& folders) {
    std::vector<MsvcRuntime> runtimes;
    for (const QString& folder : ospath::unique(folders)) {
        for (const QStringView family : {u"msvcp140*", u"vcruntime140*", u"vcomp140*", u"concrt140*"}) {
            for (const QString& path : disk.files(folder, family)) {
                if (!isMsvcRuntimeName(ospath::name(path)))
                    continue;
                const BinaryPtr dll = binaries.open(path);
                runtimes.push_back({dll->version(), path, dll->architecture()});
            }
        }
    }
    return runtimes;
}

} // namespace

std::vector<MsvcRedistributable> findMsvcRedistributables(const Machine& machine) {
    std::vector<MsvcRedistributable> found;
    for (const char* architecture : {"x64", "x86", "arm64"}) {
        for (const char* software : {R"(HKLM\SOFTWARE\Wow6432Node)", R"(HKLM\SOFTWARE)"}) {
            const QString key =
                QString(software) + R"(\Microsoft\VisualStudio\14.0\VC\Runtimes\)" + architecture;
            const auto version = QVersionNumber::fromString(
                machine.registryValue(key, "Version").toString().remove(QChar(u'v'), Qt::CaseInsensitive));
            const QVariant installed = machine.registryValue(key, "Installed");
            if (!version.isNull() && (!installed.isValid() || installed.toInt() != 0)) {
                found.push_back({version, architecture});
                break;
            }
        }
    }
    return found;
}

std::vector<MsvcRuntime> findMachineMsvcRuntimes(const Machine& machine, const Binaries& binaries) {
    const QStringList system{machine.system32(), join(machine.windowsFolder(), "SysWOW64")};
    return runtimesIn(machine.disk(), binaries, system + ospath::splitList(machine.variable("PATH")));
}

std::vector<MsvcRuntime> findPrivateMsvcRuntimes(const Disk& disk, const Binaries& binaries,
                                                 const Environment& environment, const PackageIndex* index) {
    QStringList folders{ospath::parent(environment.interpreter), join(environment.path, R"(Library\bin)"),
                        join(environment.base, R"(Library\bin)")};
    for (const QString& site : environment.modulePath)
        folders.append(join(site, R"(torch\lib)"));
    for (const Package& package : environment.packages) {
        // conda's records are large, and it keeps its runtime in the folders above.
        if (index == nullptr || package.isConda)
            continue;
        for (const RecordedFile& file : index->manifestOf(package).endingIn(u"/msvcp140.dll"))
            folders.append(ospath::parent(file.path));
    }
    return runtimesIn(disk, binaries, folders);
}

std::vector<MsvcToolset> findMsvcToolsets(const Machine& machine) {
    const Disk& disk = machine.disk();
    std::vector<MsvcToolset> toolsets;
    for (const QString& studio : visualStudioFolders(machine)) {
        for (const QString& toolset : disk.folders(join(studio, R"(VC\Tools\MSVC)"), u"14.*"))
            toolsets.push_back({QVersionNumber::fromString(ospath::name(toolset)), toolset});
    }
    const QString studio2015 = machine.below("ProgramFiles(x86)", R"(Microsoft Visual Studio 14.0\VC)");
    if (disk.isFile(join(studio2015, R"(bin\cl.exe)")))
        toolsets.push_back({QVersionNumber(14, 0), disk.folder(studio2015)});
    std::ranges::stable_sort(toolsets, std::greater{}, &MsvcToolset::version);
    return toolsets;
}

} // namespace envscope
