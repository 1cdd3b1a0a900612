#include "core/imports/frameworks/installed_torch.h"

#include <algorithm>

namespace envscope {
namespace {

Build torchAmong(const std::vector<const Build*>& builds) {
    const auto found = std::ranges::find(builds, QString("torch"), &Build::module);
    return found == builds.end() ? Build() : **found;
}

/// pip's record is the later one where both exist: conda's own twin of it is never listed.
const Package* latestOf(const std::vector<const Package*>& installers) {
    const Package* found = nullptr;
    for (const Package* package : installers) {
        if (package->name != u"libtorch" && (found == nullptr || !package->isConda))
            found = package;
    }
    return found;
}

QMap<QString, QString> familyOf(const Build& torch, const Environment& environment) {
    QMap<QString, QString> versions{{"torch", torch.version}};
    for (const Package& package : environment.packages) {
        if (package.name == u"torchvision" || package.name == u"torchaudio")
            versions.insert(package.name, package.version);
    }
    return versions;
}

} // namespace

InstalledTorch InstalledTorch::read(const std::vector<const Build*>& builds, const PackageIndex& index) {
    InstalledTorch torch{.build = torchAmong(builds)};
    const std::vector<const Package*> installers = index.installersOf(torch.build.folder);
    torch.lib = index.disk().folder(ospath::join(torch.build.folder, "lib"));
    torch.package = latestOf(installers);
    torch.family = familyOf(torch.build, index.environment());
    for (const Package* package : installers)
        std::ranges::move(index.manifestOf(*package).nativeFiles(), std::back_inserter(torch.files));

    const auto hasWholeList = [&](const Package* package) { return index.manifestOf(*package).isComplete(); };
    const auto isInTorch = [&](const RecordedFile& file) {
        return ospath::isInside(file.path, torch.build.folder);
    };
    torch.isFullyRecorded =
        std::ranges::all_of(installers, hasWholeList) && std::ranges::any_of(torch.files, isInTorch);
    return torch;
}

bool InstalledTorch::holds(const QString& path) const {
    return ospath::isInside(path, build.folder) || std::ranges::any_of(files, [&](const RecordedFile& file) {
               return ospath::same(file.path, path);
           });
}

QString InstalledTorch::placeOf(const QString& dll) const {
    const auto recorded = std::ranges::find_if(
        files, [&](const RecordedFile& file) { return ospath::same(ospath::name(file.path), dll); });
    return recorded != files.end() ? recorded->path : ospath::join(lib, dll);
}

void disregardReplacedReleases(const std::vector<const Build*>& builds, PackageIndex& index) {
    const Build torch = torchAmong(builds);
    index.keepOnlyVersion(torch.folder, torch.version);
}

} // namespace envscope
