#include "core/inventory/cudnn.h"

#include "core/base/ospath.h"
#include "core/inventory/cuda_toolkits.h"
#include "core/knowledge/cuda_tables.h"

#include <QRegularExpression>

#include <algorithm>

namespace envscope {
namespace {

using ospath::join;

/// How far a DLL can lie below the folder that also holds `include`, as in `bin\12.9\x64`.
constexpr int maxDepthBelowRoot = 3;

QVersionNumber versionInHeader(const Disk& disk, const QString& root) {
    static const QRegularExpression define(R"(#define\s+CUDNN_(?:MAJOR|MINOR|PATCHLEVEL)\s+(\d+))");
    QString header = disk.file(join(root, R"(include\cudnn_version.h)"));
    if (header.isEmpty())
        header = join(root, R"(include\cudnn.h)");
    const QString text = disk.readText(header).value_or(QString());
    QList<int> numbers;
    for (const auto& match : define.globalMatch(text))
        numbers.append(match.captured(1).toInt());
    return QVersionNumber(numbers);
}

/// On Linux, only these two parts state their release, in a constant of three bytes. Their folder's other
/// parts are taken to be of the same.
QVersionNumber versionInLibraries(const Disk& disk, const Binaries& binaries, const QString& file) {
    if (QVersionNumber named = binaries.open(file)->version(); named.segmentCount() >= 3)
        return named;
    const int major = generationIn(file);
    const std::string part = major >= 9 ? "cudnn_graph" : "cudnn_ops_infer";
    const BinaryPtr stating = binaries.open(
        disk.file(join(ospath::parent(file), QString("lib%1.so.%2").arg(part.c_str()).arg(major))));
    if (!stating->elf)
        return {};
    const ByteReader bytes = stating->elf->dataOf(part + "_version");
    if (!bytes.holds(0, 3) || std::cmp_not_equal(bytes.u8(2), major))
        return {};
    return QVersionNumber(major, bytes.u8(1), bytes.u8(0));
}

QVersionNumber statedVersion(const Disk& disk, const Binaries& binaries, const QString& file) {
    if (disk.os().isLinux())
        return versionInLibraries(disk, binaries, file);
    return binaries.open(file)->version();
}

/// Some releases state no version in the DLL, or a wrong one. The major in its name tells which to believe.
QVersionNumber versionOf(const Disk& disk, const Binaries& binaries, const QString& dll,
                         const QVersionNumber& packageVersion) {
    QVersionNumber major;
    if (const int generation = generationIn(dll); generation != 0)
        major = QVersionNumber(generation);
    for (const QVersionNumber& stated : {statedVersion(disk, binaries, dll), packageVersion}) {
        if (major.isPrefixOf(stated))
            return stated;
    }
    QString root = ospath::parent(dll);
    for (int level = 0; level < maxDepthBelowRoot; ++level) {
        root = ospath::parent(root);
        for (const QVersionNumber& stated :
             {versionInHeader(disk, root), QVersionNumber::fromString(ospath::name(root).mid(1))}) {
            if (major.isPrefixOf(stated))
                return stated;
        }
    }
    return major;
}

struct Collector {
    const Disk& disk;
    const Binaries& binaries;
    QString environment;
    std::vector<LibraryCopy> found;

    bool has(const QString& dll) const {
        const QString real = disk.realPath(dll);
        return std::ranges::any_of(found, [&](const LibraryCopy& each) {
            return each.path == dll || (!real.isEmpty() && disk.realPath(each.path) == real);
        });
    }

    void add(const QStringList& folders, CopySource source, const QVersionNumber& packageVersion = {}) {
        for (const QString& folder : folders) {
            for (const QString& dll : cudnnStubsIn(disk, folder)) {
                if (!has(dll))
                    found.push_back(
                        {versionOf(disk, binaries, dll, packageVersion), dll, source, environment});
            }
        }
    }
};

QStringList installerFolders(const Machine& machine) {
    QStringList folders;
    for (const QString& release : machine.disk().folders(machine.below("ProgramFiles", R"(NVIDIA\CUDNN)"))) {
        folders.append(join(release, "bin"));
        for (const QString& forCuda : machine.disk().folders(join(release, "bin")))
            folders << forCuda << join(forCuda, "x64") << join(forCuda, "arm64");
    }
    return folders;
}

QVersionNumber packageVersion(const Environment& environment, std::initializer_list<QStringView> names) {
    const auto found = std::ranges::find_if(environment.packages, [&](const Package& package) {
        return ospath::matchesAny(package.name, names);
    });
    if (found == environment.packages.end())
        return {};
    return QVersionNumber::fromString(found->version);
}

} // namespace

QStringList cudnnStubsIn(const Disk& disk, const QString& folder) {
    QStringList stubs = disk.files(folder, disk.os().libraryName("cudnn", "*"));
    // libcudnn.so.9 is the name that is asked for, and libcudnn.so.9.1.0 only what it links to.
    stubs.removeIf([](const QString& stub) { return stub.section(".so.", 1).contains(u'.'); });
    return stubs;
}

QVersionNumber cudnnVersionOf(const Disk& disk, const Binaries& binaries, const QString& dll) {
    return versionOf(disk, binaries, dll, {});
}

std::vector<LibraryCopy> findMachineCudnn(const Machine& machine, const Binaries& binaries,
                                          const std::vector<CudaToolkit>& toolkits) {
    Collector collector{machine.disk(), binaries};
    collector.add(installerFolders(machine), CopySource::Installer);
    for (const CudaToolkit& toolkit : toolkits)
        collector.add(toolkitDllFolders(toolkit.path), CopySource::Toolkit);
    for (const QString& leftBehind : machine.disk().folders(defaultToolkitsFolder(machine)))
        collector.add(toolkitDllFolders(leftBehind), CopySource::Toolkit);
    collector.add({machine.system32(), machine.below("CUDNN_PATH", "bin")}, CopySource::Loose);
    collector.add(toolkitDllFolders("/usr"), CopySource::Installer);
    collector.add(ospath::splitList(machine.variable(machine.os().libraryVariable())), CopySource::Loose);
    return collector.found;
}

std::vector<LibraryCopy> findEnvironmentCudnn(const Disk& disk, const Binaries& binaries,
                                              const Environment& environment) {
    Collector collector{disk, binaries, environment.path};
    collector.add(nvidiaWheelFolders(disk, environment), CopySource::Wheel,
                  packageVersion(environment, {u"nvidia-cudnn*"}));
    const bool torchIsCondas = !packageVersion(environment, {u"pytorch"}).isNull();
    for (const QString& site : environment.modulePath) {
        collector.add({join(site, R"(torch\lib)")}, torchIsCondas ? CopySource::Conda : CopySource::Wheel);
        collector.add({join(site, "ctranslate2")}, CopySource::Wheel);
    }
    const bool isCondas = environment.baseIsConda && !environment.isVirtual();
    const CopySource source = isCondas ? CopySource::Conda : CopySource::Loose;
    collector.add(
        {join(environment.path, R"(Library\bin)"), join(environment.path, environment.os().libraryFolder())},
        source, packageVersion(environment, {u"cudnn", u"libcudnn"}));
    return collector.found;
}

} // namespace envscope
