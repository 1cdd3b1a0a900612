#include "core/inventory/packages.h"

#include "core/machine/winpath.h"

#include <algorithm>

namespace envscope {
namespace {

QString normalName(const QString& name) {
    return name.toLower().replace(u'_', u'-').replace(u'.', u'-');
}

QString stemOf(const QString& path) {
    return winpath::name(path).section(u'.', 0, -2);
}

std::vector<Package> condaPackages(const Disk& disk, const QString& prefix) {
    std::vector<Package> packages;
    for (const QString& record : disk.files(winpath::join(prefix, "conda-meta"), u"*.json")) {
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
        return installsModule(other, package.name) && other.version == package.version;
    });
    if (!hasTwin || package.metadata.endsWith(u".egg-info"))
        return hasTwin;
    return disk.readText(winpath::child(package.metadata, "INSTALLER")).value_or(QString()).trimmed() ==
           u"conda";
}

} // namespace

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
    return normalName(package.name) == normalName(module) ||
           (module == u"torch" && package.isConda &&
            (package.name == u"pytorch" || package.name == u"libtorch"));
}

std::vector<Package> listPackages(const Disk& disk, const Environment& environment) {
    const std::vector<Package> fromConda = condaPackages(disk, environment.path);
    std::vector<Package> packages = fromConda;
    for (const QString& folder : environment.modulePath) {
        for (const QString& metadata :
             disk.folders(folder, u"*.dist-info") + disk.folders(folder, u"*.egg-info")) {
            const QString stem = stemOf(metadata);
            Package package{.name = normalName(stem.section(u'-', 0, 0)),
                            .version = stem.section(u'-', 1, 1),
                            .metadata = metadata};
            // pip renames a package to ~name while it replaces it.
            if (!stem.startsWith(u'~') && !isCondasOwn(disk, package, fromConda))
                packages.push_back(std::move(package));
        }
    }
    std::ranges::stable_sort(packages, {}, &Package::name);
    return packages;
}

} // namespace envscope
