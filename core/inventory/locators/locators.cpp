#include "core/inventory/locators/locators.h"

#include "core/base/ospath.h"

namespace envscope {

Candidates locateListedEnvironments(const Machine& machine) {
    Candidates all;
    for (const auto locate : {locateConda, locateStore, locateInstallManager, locateUv, locatePyenv,
                              locatePoetry, locateVirtualenvHomes, locateRegistered, locateOnPath}) {
        const Candidates found = locate(machine);
        all.insert(all.end(), found.begin(), found.end());
    }
    return all;
}

Candidates childrenOf(const Disk& disk, const QStringList& homes, EnvironmentKind kind) {
    Candidates children;
    for (const QString& home : ospath::unique(homes)) {
        for (const QString& folder : disk.folders(home))
            children.push_back({folder, kind});
    }
    return children;
}

} // namespace envscope
