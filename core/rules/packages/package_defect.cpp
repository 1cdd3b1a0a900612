#include "core/base/ospath.h"
#include "core/rules/common_fixes.h"
#include "core/rules/rule.h"

namespace envscope {
namespace {

Diagnoses inspectPackageDefect(const Case& subject) {
    Diagnoses found;
    for (const ImportResult* step : subject.steps()) {
        const Obstacle& obstacle = step->obstacle;
        if (obstacle.kind != Obstacle::Kind::FolderAbsent || !ospath::isAbsolute(obstacle.origin))
            continue;
        const auto owner = subject.ownerOf(obstacle.origin);
        found.push_back(
            {{.culprit = obstacle.origin,
              .title = Message::tr("This release of %1 cannot be imported")
                           .arg(as::package(owner ? owner->package.name : step->module)),
              .explanation = Message::tr("It registers %1 as a folder of DLLs, and there is no such folder.")
                                 .arg(as::path(obstacle.subject)),
              .module = step->module,
              .fixes = {
                  owner ? owner->manager.upgrade(owner->package)
                        : advice(Message::tr("Install another release of %1").arg(as::package(step->module)),
                                 {})}}});
    }
    return found;
}

} // namespace

extern const Rule packageDefect{"package-defect", Family::Packages, Systems::Windows, inspectPackageDefect};

} // namespace envscope
