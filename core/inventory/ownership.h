#pragma once

#include "core/inventory/manifest.h"

#include <map>
#include <set>

namespace envscope {

/// Who owns which file in one environment. Lists are read when first needed, so a healthy environment
/// costs few of them. For one thread; the environment must outlive it.
class Ownership {
public:
    Ownership(const Disk& disk, const Environment& environment) : disk_(disk), environment_(environment) {}

    const Manifest& manifestOf(const Package& package) const;
    /// Every record of this file. Installing one package over another leaves several.
    std::vector<RecordedFile> recordsOf(const QString& path) const;
    /// Every recorded file of this name, in any folder.
    std::vector<RecordedFile> recordsNamed(const QString& name) const;
    /// conda's record if there is one, since conda is then the tool to use; null if nobody owns it.
    const Package* ownerOf(const QString& path) const;

    /// The packages named after a top-level module and installed where its folder is.
    std::vector<const Package*> installersOf(const QString& moduleFolder) const;
    /// Disregards records of other versions of a module: an upgrade in place can leave them behind.
    void keepOnlyVersion(const QString& moduleFolder, const QString& version);

private:
    const Disk& disk_;
    const Environment& environment_;
    std::set<const Package*> superseded_;
    mutable std::map<const Package*, Manifest> manifests_;
};

} // namespace envscope
