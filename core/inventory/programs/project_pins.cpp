#include "core/inventory/programs/project_pins.h"

#include "core/base/ospath.h"
#include "core/inventory/programs/requirement_lists.h"

#include <algorithm>

namespace envscope {

std::vector<Need> projectPinsOf(const PackageIndex& index) {
    const Disk& disk = index.disk();
    if (!index.environment().isVirtual())
        return {};
    const QString project = ospath::parent(index.environment().path);
    Program lists;
    if (const QString file = disk.file(ospath::child(project, "requirements.txt")); !file.isEmpty())
        readRequirementsTxt(disk, file, lists);
    if (const QString file = disk.file(ospath::child(project, "pyproject.toml")); !file.isEmpty())
        readPyproject(disk, file, lists);
    std::vector<Need> pins;
    for (const Demand& demand : lists.demands) {
        std::ranges::copy_if(needsBehind(index, demand), std::back_inserter(pins), [](const Need& need) {
            return need.isDemanded && !need.releases.isEmpty() && need.name != u"python";
        });
    }
    return pins;
}

} // namespace envscope
