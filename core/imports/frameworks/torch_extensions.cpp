#include "core/imports/frameworks/torch_extensions.h"

#include "core/base/ospath.h"
#include "core/imports/frameworks/built_for.h"
#include "core/imports/frameworks/recipes.h"
#include "core/inventory/packages.h"
#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/tables.h"
#include "core/knowledge/torch_releases.h"

#include <QRegularExpression>

#include <algorithm>

namespace envscope {
namespace {

/// An extension of torch has a handful of modules. SciPy has over a hundred, which need not be opened.
constexpr size_t maxModulesOfExtension = 24;
constexpr int maxPackageDepth = 3;

void addExtensionsBelow(const PythonProcess& python, const QString& folder, int depth, QStringList& found) {
    for (const QString& file : python.disk().files(folder, QString(u'*' + python.os().moduleEnding()))) {
        // On Linux, plain libraries end as modules do.
        if (!python.os().isLinux() || !ospath::name(file).startsWith(u"lib") ||
            ospath::name(file).count(u'.') > 1)
            found.append(python.findExtension(folder, ospath::name(file).section(u'.', 0, 0)));
    }
    if (depth >= maxPackageDepth)
        return;
    for (const QString& below : python.disk().folders(folder)) {
        if (ospath::name(below) != u"__pycache__")
            addExtensionsBelow(python, below, depth + 1, found);
    }
}

/// The releases of torch that a pip package asks for, empty for any; nothing if it does not ask for torch.
std::optional<QString> statedTorchOf(const PythonProcess& python, const Package* package) {
    std::optional<QString> stated;
    if (package == nullptr || package->isConda)
        return stated;
    for (const Need& need : python.index().needsOf(*package)) {
        if (need.name == u"torch" && stated.value_or(QString()).isEmpty())
            stated = need.releases;
    }
    return stated;
}

/// A build tag is the business of other checks, and a build from source counts as the release that it leads
/// to.
bool satisfies(const QString& version, QString pin) {
    static const QRegularExpression tag(R"(\+[\w.]+)");
    const std::optional<SpecifierSet> releases = SpecifierSet::parse(pin.remove(tag));
    return !releases || releases->contains(version) ||
           releases->contains(QVersionNumber::fromString(version).toString());
}

bool isPythonModule(const Binary& file) {
    const QString entry = "PyInit_" + ospath::name(file.path).section(u'.', 0, 0);
    const std::string name = entry.toStdString();
    if (file.elf)
        return file.elf->defines(entry);
    return file.image && file.image->findExport({.name = name});
}

BuiltFor builtFor(const PythonProcess& python, const Build& extension) {
    const Package* package = python.index().installerOf(extension.module, ospath::parent(extension.folder));
    return package == nullptr ? BuiltFor() : BuiltFor::read(python.index(), *package);
}

/// From its metadata, its wheel's name, or else the table. A build from source fits whatever it was built
/// against.
QString torchPinOf(const PythonProcess& python, const Build& extension) {
    const Package* package =
        findInstaller(python.environment(), extension.module, ospath::parent(extension.folder));
    if (QString stated = statedTorchOf(python, package).value_or(QString()); !stated.isEmpty())
        return stated;
    if (QString built = builtFor(python, extension).torchPin(); !built.isEmpty())
        return built;
    static const QRegularExpression release(R"(^[\d.]+(?:\+c\w+)?$)");
    std::vector<const TorchRelease*> pairs;
    for (const TorchRelease& row : torchReleases()) {
        if (extension.module != u"xformers" && extension.version.contains(release) &&
            seriesOf(row.versions[extension.module]) == seriesOf(extension.version))
            pairs.push_back(&row);
    }
    if (pairs.empty())
        return {};
    const QString first = seriesOf(pairs.front()->torch()).toString();
    // One that served several releases, or the newest, was built against torch's stable interface.
    if (pairs.size() > 1 || pairs.back() == &torchReleases().back())
        return ">=" + first;
    return "==" + first + ".*";
}

QString cudaOf(const PythonProcess& python, const Build& extension) {
    static const QRegularExpression tag(R"(\+cu(\d+)(\d)(?!\d))");
    if (const auto match = tag.match(extension.version); match.hasMatch() && match.capturedLength(1) > 1)
        return match.captured(1) + u'.' + match.captured(2);
    const auto runtime = cudaLibraryNamed(
        python.open(extension.torchLinkedFile)->importLike({u"cudart64_*", u"libcudart.so.*"}));
    if (const QVersionNumber built = builtFor(python, extension).cuda; !built.isNull() || !runtime)
        return built.toString();
    return QString::number(runtime->cuda.majorVersion());
}

QStringList nativeFilesOf(const PythonProcess& python, const Build& extension) {
    // These are known, and have hundreds of folders or none of their code in a `.pyd`.
    if (extension.module == u"torchvision")
        return python.disk().files(extension.folder, QString("_C*" + python.os().moduleEnding()));
    if (extension.module == u"torchcodec")
        return python.disk().files(extension.folder,
                                   QString("libtorchcodec_core*" + python.os().libraryEnding()));
    return extensionsOf(python, extension.module);
}

/// Some compare their CUDA's release with torch's as they are imported, and some only its major.
bool refusesCudaOf(const Disk& disk, const Build& extension, const Build& torch) {
    const QVersionNumber own = seriesOf(extension.cuda);
    if (own.isNull() || torch.cuda.isEmpty() || own.isPrefixOf(seriesOf(torch.cuda)))
        return false;
    const char* checker = extension.module == u"torchaudio" ? R"(_extension\utils.py)" : "extension.py";
    const QString check = disk.readText(ospath::join(extension.folder, checker)).value_or(QString());
    const bool checksMinor = check.contains(u"different CUDA versions");
    return checksMinor ||
           (check.contains(u"different CUDA") && own.majorVersion() != seriesOf(torch.cuda).majorVersion());
}

/// For code that may or may not guard the load. A clash with torch makes the package useless either way.
void loadTorchExtension(PythonProcess& python, const QString& file, ImportResult& result) {
    const bool clashes =
        std::ranges::any_of(python.tryCtypesLoad(result, file).requests, [](const Request& each) {
            return each.problem != Problem::None &&
                   (each.problem == Problem::UndefinedSymbols || isTorchDllName(each.name) ||
                    isCudaLibraryName(each.name) || ospath::matches(each.name, u"python3*"));
        });
    settleLastLoad(result, clashes ? OnFailure::LoseUse : OnFailure::NotKnown);
}

} // namespace

bool isTorchDllName(const QString& name) {
    return ospath::matchesAny(name, {u"c10*.dll", u"torch*.dll", u"libc10*.so", u"libtorch*.so"});
}

bool linksToTorch(const Binary& file) {
    return !file.importLike({u"c10*.dll", u"torch*.dll", u"libc10*.so", u"libtorch*.so"}).isEmpty();
}

QStringList extensionsOf(const PythonProcess& python, const QString& module) {
    const QString folder = python.findTopModule(module).folder;
    QStringList found;
    addExtensionsBelow(python, folder, 0, found);
    if (const Package* package = findPackage(python.environment(), module);
        package != nullptr && !package->isConda) {
        for (const RecordedFile& file :
             Manifest(python.disk(), *package).endingIn(python.os().moduleEnding())) {
            if (ospath::same(ospath::parent(file.path), ospath::parent(folder)))
                found.append(python.disk().file(file.path));
        }
    }
    return ospath::unique(found);
}

bool worksWithoutTorch(const PythonProcess& python, const QString& module) {
    bool hasOtherModules = false;
    for (const QString& path : extensionsOf(python, module)) {
        const BinaryPtr file = python.open(path);
        if (!isPythonModule(*file))
            continue;
        // Packages that are built against the installed torch often do not ask for it.
        if (linksToTorch(*file) && python.findTopModule("torch").exists())
            return false;
        hasOtherModules |= !linksToTorch(*file);
    }
    const QString site = ospath::parent(python.findTopModule(module).folder);
    return hasOtherModules && !statedTorchOf(python, findInstaller(python.environment(), module, site));
}

QStringList findTorchExtensions(const PythonProcess& python, const PackageIndex& index) {
    QStringList modules;
    for (const Package& package : python.environment().packages) {
        const QString module = QString(package.name).replace(u'-', u'_');
        if (package.isConda || frameworkModules().contains(module))
            continue;
        const std::vector<RecordedFile> files =
            index.manifestOf(package).endingIn(python.os().moduleEnding());
        if (files.size() > maxModulesOfExtension)
            continue;
        const auto linked = std::ranges::find_if(
            files, [&](const RecordedFile& file) { return linksToTorch(*python.open(file.path)); });
        if (linked == files.end())
            continue;
        const QString holder = linked->path.mid(ospath::parent(package.metadata).size() + 1)
                                   .section(ospath::separatorOf(linked->path), 0, 0)
                                   .section(u'.', 0, 0);
        const QString top = python.findTopModule(module).exists() ? module : holder;
        if (!worksWithoutTorch(python, top))
            modules.append(top);
    }
    modules.removeDuplicates();
    return modules;
}

void describeTorchExtension(const PythonProcess& python, Build& extension) {
    const QStringList files = nativeFilesOf(python, extension);
    if (std::cmp_greater(files.size(), maxModulesOfExtension))
        return;
    const auto linked =
        std::ranges::find_if(files, [&](const QString& file) { return linksToTorch(*python.open(file)); });
    if (linked == files.end())
        return;
    extension.torchLinkedFile = *linked;
    extension.torchPin = torchPinOf(python, extension);
    extension.cuda = cudaOf(python, extension);
    if (!python.open(*linked)->importLike({u"DirectML.dll", u"libdirectml.so"}).isEmpty())
        extension.setAccelerator(Accelerator::DirectMl);
}

void useTorchExtension(PythonProcess& /*python*/, Build& extension, ImportResult& /*result*/) {
    extension.kernelFile = extension.torchLinkedFile;
}

bool requireTorch(PythonProcess& python, ImportResult& result) {
    if (!importFramework(python, "torch", result) && !python.findTopModule("torch").exists())
        failAsAbsent(result, "torch");
    else if (python.loadedLike(u"_C.*").isEmpty())
        giveUp(result, Message::tr("It needs torch, which was not seen to load."));
    return result.verdict == Verdict::Loads;
}

bool beginTorchExtension(PythonProcess& python, ImportResult& result) {
    Build build = describeBuild(python, result.topModule());
    describeTorchExtension(python, build);
    if (build.torchLinkedFile.isEmpty() || worksWithoutTorch(python, build.module))
        return false;
    result.recipe = "torch-extension";
    result.cuda = build.cuda;
    result.builds.push_back(build);
    requireTorch(python, result);
    return true;
}

void finishTorchExtension(PythonProcess& python, ImportResult& result) {
    for (const QString& file : extensionsOf(python, result.topModule())) {
        if (!python.hasLoaded(file) && linksToTorch(*python.open(file)))
            loadTorchExtension(python, file, result);
    }
}

TorchFit torchFit(const Disk& disk, const Build& extension, const Build& torch) {
    if (torch.version.isEmpty())
        return TorchFit::Fits;
    if (!satisfies(torch.version, extension.torchPin) &&
        !(extension.torchPin.startsWith(u"==") &&
          seriesOf(extension.torchPin.mid(2)) == seriesOf(torch.version)))
        return TorchFit::OtherRelease;

    if (refusesCudaOf(disk, extension, torch))
        return TorchFit::OtherCuda;
    return satisfies(torch.version, extension.torchPin) ? TorchFit::Fits : TorchFit::OtherPatch;
}

} // namespace envscope
