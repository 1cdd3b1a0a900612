#include "core/inventory/packages.h"

#include "core/base/ospath.h"
#include "core/inventory/distributions.h"
#include "core/inventory/eggs.h"
#include "core/python/name.h"

#include <algorithm>

namespace envscope {
namespace {

QString stemOf(const QString& path) {
    return ospath::name(path).section(u'.', 0, -2);
}

std::vector<Package> condaPackages(const Disk& disk, const QString& prefix) {
    std::vector<Package> packages;
    for (const QString& record : disk.files(ospath::join(prefix, "conda-meta"), u"*.json")) {
        const QString stem = stemOf(record);
        if (stem.count(u'-') >= 2)
            packages.push_back({stem.section(u'-', 0, -3).toLower(), stem.section(u'-', -2, -2), true,
                                stem.section(u'-', -1), record});
    }
    return packages;
}

/// conda's Python packages carry pip's kind of metadata too.
bool isCondasOwn(const Disk& disk, const Package& package, const std::vector<Package>& fromConda) {
    const bool hasTwin = std::ranges::any_of(fromConda, [&](const Package& other) {
        return (normalName(other.name) == package.name || installsModule(other, package.name)) &&
               other.version == package.version;
    });
    if (!hasTwin || package.metadata.endsWith(u".egg-info"))
        return hasTwin;
    return readInstaller(disk, package.metadata) == u"conda";
}

} // namespace

const Package* findPackage(const Environment& environment, const QString& name) {
    const auto found = std::ranges::find(environment.packages, normalName(name),
                                         [](const Package& package) { return normalName(package.name); });
    return found == environment.packages.end() ? nullptr : &*found;
}

const Package* findInstaller(const Environment& environment, const QString& module, const QString& site) {
    const Package* best = nullptr;
    for (const Package& package : environment.packages) {
        if (!installsModule(package, module) || package.name == u"libtorch")
            continue;
        const bool isThere = ospath::same(siteOf(environment, package), site);
        if (best == nullptr ||
            (isThere && (!package.isConda || !ospath::same(siteOf(environment, *best), site))))
            best = &package;
    }
    return best;
}

QString siteOf(const Environment& environment, const Package& package) {
    return package.isConda ? environment.sitePackages : ospath::parent(package.metadata);
}

QVersionNumber condaPythonVersion(const Disk& disk, const QString& prefix) {
    for (const QString& record : disk.files(ospath::child(prefix, "conda-meta"), u"python-*.json")) {
        const auto version = QVersionNumber::fromString(ospath::name(record).section(u'-', 1, 1));
        if (!version.isNull())
            return version;
    }
    return {};
}

void checkCondaRecords(const Disk& disk, const Environment& environment) {
    // A record can be many megabytes, and the usual damage to one so large is that it is cut short.
    constexpr qsizetype parsedUpTo = qsizetype{256} * 1024;
    for (const Package& package : environment.packages) {
        if (!package.isConda)
            continue;
        const IoResult<MappedFile> record = disk.map(package.metadata);
        if (record.value && record.value->bytes.size() <= parsedUpTo)
            disk.asJson(package.metadata, decodeText(record.value->bytes));
        else if (record.value && !record.value->bytes.trimmed().endsWith('}'))
            disk.readJson(package.metadata);
    }
}

bool installsModule(const Package& package, const QString& module) {
    const QString& name = package.name;
    if (module == u"torch" && package.isConda)
        return name == u"pytorch" || name == u"libtorch";
    if (module == u"tensorflow")
        return ospath::matchesAny(name, {u"tensorflow", u"tensorflow-gpu", u"tensorflow-cpu",
                                         u"tensorflow-intel", u"tensorflow-base", u"tf-nightly*"});
    if (module == u"onnxruntime")
        return ospath::matchesAny(name, {u"onnxruntime", u"onnxruntime-gpu", u"onnxruntime-directml",
                                         u"onnxruntime-openvino", u"onnxruntime-qnn", u"ort-nightly*"});
    if (module == u"cupy")
        return ospath::matchesAny(name, {u"cupy", u"cupy-cuda*", u"cupy-core"});
    if (module == u"theano")
        return ospath::matchesAny(name, {u"theano", u"theano-pymc"});
    if (module == u"cv2")
        return ospath::matchesAny(name, {u"opencv-python*", u"opencv-contrib-python*", u"py-opencv"});
    return normalName(name) == normalName(module);
}

QString moduleNamedBy(const Package& package) {
    for (const char* module : {"torch", "tensorflow", "onnxruntime", "cupy", "theano", "cv2"}) {
        if (installsModule(package, module))
            return module;
    }
    return normalName(package.name).replace(u'-', u'_');
}

std::vector<Package> listPackages(const Disk& disk, const Environment& environment) {
    const std::vector<Package> fromConda = condaPackages(disk, environment.path);
    std::vector<Package> packages = fromConda;
    for (const QString& folder : environment.modulePath) {
        for (const QString& metadata : metadataFoldersOf(disk, environment, folder)) {
            const QString stem = stemOfMetadata(metadata);
            Package package{.name = normalName(stem.section(u'-', 0, 0)),
                            .version = stem.section(u'-', 1, 1),
                            .metadata = metadata};
            // `setup.py develop` puts no version in the name.
            if (package.version.isEmpty() && isEggMetadata(metadata))
                package.version = readDistribution(disk, environment, metadata).version;
            // pip renames a package to ~name while it replaces it.
            if (!stem.startsWith(u'~') && !isCondasOwn(disk, package, fromConda))
                packages.push_back(std::move(package));
        }
    }
    std::ranges::stable_sort(packages, {}, &Package::name);
    return packages;
}

} // namespace envscope
