#include "core/base/ospath.h"
#include "core/rules/common_fixes.h"
#include "core/rules/evidence.h"
#include "core/rules/integrity.h"
#include "core/rules/providers.h"
#include "core/rules/rule.h"
#include "core/rules/torch_of.h"

#include <algorithm>

namespace envscope {
namespace {

/// The fixes that bring the right file within reach.
std::vector<Fix> supply(const Case& subject, const Fault& fault) {
    const std::vector<Copy> copies = otherCopies(subject, fault);
    const auto usable = std::ranges::find(copies, LossReason::NotSearched, &Copy::reason);
    if (usable == copies.end())
        return providerOf(subject, fault.request.name).fixes;
    if (subject.os().isLinux())
        return {fixes::preload(usable->path)};
    return {fixes::registerFolder(subject.environment(), ospath::parent(usable->path))};
}

/// Removing a stray only turns the error into a missing file.
bool leavesItMissing(const Fix& fix) {
    return fix.actionAs<SetAside>() != nullptr || (fix.isAdvice() && fix.url().isEmpty());
}

std::vector<Fix> curesFor(const Case& subject, const Fault& fault) {
    std::vector<Fix> cures = fixesForBadFile(subject, fault.request.path);
    if (!leavesItMissing(cures.front()))
        return cures;
    const std::vector<Fix> more = supply(subject, fault);
    const bool isLoadedAnyway = ospath::same(ospath::parent(fault.request.path), torchOf(subject).lib);
    cures.insert(isLoadedAnyway ? cures.end() : cures.begin(), more.begin(), more.end());
    return cures;
}

Message describe(Architecture architecture) {
    if (architecture == Architecture::X86)
        return Message::tr("32-bit");
    return Message::verbatim(nameOf(architecture));
}

Explanation explainWrongArchitecture(const Case& subject, const Fault& fault) {
    if (fault.request.problem != Problem::WrongArchitecture)
        return std::nullopt;
    const QString& culprit = fault.request.path;
    return Diagnosis{
        {.culprit = culprit,
         .title =
             Message::tr("%1 is built for the wrong kind of processor").arg(as::path(ospath::name(culprit))),
         .explanation = Message::tr("%1 needs it, and the only copy that %2 finds is %3. This Python is %4, "
                                    "and can load only files of its own kind.")
                            .arg(as::path(fault.importerName()), as::text(subject.os().loaderName()),
                                 describe(subject.open(culprit)->architecture()),
                                 as::text(nameOf(subject.environment().architecture))),
         .fixes = curesFor(subject, fault)}};
}

} // namespace

extern const Rule wrongArchitectureFault{"wrong-architecture", Family::Dll, Systems::Both,
                                         explainWrongArchitecture};

} // namespace envscope
