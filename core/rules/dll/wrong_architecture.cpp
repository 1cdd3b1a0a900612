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

Explanation explainWrongArchitecture(const Case& subject, const Fault& fault) {
    if (fault.request.problem != Problem::WrongArchitecture)
        return std::nullopt;
    const QString& culprit = fault.request.path;
    const Environment& environment = subject.environment();

    std::vector<Fix> cures = fixesForBadFile(subject, culprit);
    // Removing a stray only turns the error into a missing file, so the right file must come as well.
    if (cures.front().actionAs<SetAside>() != nullptr ||
        (cures.front().isAdvice() && cures.front().url().isEmpty())) {
        const std::vector<Copy> copies = otherCopies(subject, fault);
        const auto usable = std::ranges::find(copies, LossReason::NotSearched, &Copy::reason);
        std::vector<Fix> supply = providerOf(subject, fault.request.name).fixes;
        if (usable != copies.end())
            supply = {environment.os().isLinux()
                          ? fixes::preload(usable->path)
                          : fixes::registerFolder(environment, ospath::parent(usable->path))};
        const bool isLoadedAnyway = ospath::same(ospath::parent(culprit), torchOf(subject).lib);
        cures.insert(isLoadedAnyway ? cures.end() : cures.begin(), supply.begin(), supply.end());
    }

    const Architecture found = subject.open(culprit)->architecture();
    const Message kind =
        found == Architecture::X86 ? Message::tr("32-bit") : Message::verbatim(nameOf(found));
    return Diagnosis{
        {.culprit = culprit,
         .title =
             Message::tr("%1 is built for the wrong kind of processor").arg(as::path(ospath::name(culprit))),
         .explanation =
             Message::tr("%1 needs it, and the only copy that %4 finds is %2. This Python "
                         "is %3, and can load only files of its own kind.")
                 .arg(as::path(fault.importerName()), kind, as::text(nameOf(environment.architecture)),
                      as::text(subject.os().loaderName())),
         .fixes = cures}};
}

} // namespace

extern const Rule wrongArchitectureFault{"wrong-architecture", Family::Dll, Systems::Both,
                                         explainWrongArchitecture};

} // namespace envscope
