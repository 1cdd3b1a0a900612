#include "core/base/ospath.h"
#include "core/rules/rule.h"

namespace envscope {
namespace {

Diagnosis defective(const Case& subject, const ImportResult& step) {
    QString name = step.module;
    Fix fix = advice(Message::tr("Install another release of %1").arg(as::package(name)));
    if (const auto owner = subject.ownerOf(step.obstacle.origin)) {
        name = owner->package.name;
        fix = owner->manager.upgrade(owner->package);
    }
    return {{.culprit = step.obstacle.origin,
             .title = Message::tr("This release of %1 cannot be imported").arg(as::package(name)),
             .explanation = Message::tr("It registers %1 as a folder of DLLs, and there is no such folder.")
                                .arg(as::path(step.obstacle.subject)),
             .module = step.module,
             .fixes = {fix}}};
}

Explanation followPackageDefect(const Case& subject, const Failure& failure) {
    if (!failure.is(Failure::Kind::FolderAbsent) || !ospath::isAbsolute(failure.obstacle.origin))
        return std::nullopt;
    return defective(subject, failure.import);
}

} // namespace

extern const Rule packageDefect{"package-defect", Family::Packages, Systems::Windows, followPackageDefect};

} // namespace envscope
