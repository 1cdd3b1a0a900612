#include "core/base/ospath.h"
#include "core/rules/common_fixes.h"
#include "core/rules/evidence.h"
#include "core/rules/integrity.h"
#include "core/rules/module_files.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace envscope {

namespace {

void addLinuxCures(const Case& subject, const QString& stray, std::vector<Fix>& cures) {
    // A preload is in the process before any of Python's code can act.
    if (subject.variable("LD_PRELOAD").contains(ospath::name(stray)))
        cures = {fixes::setVariable("LD_PRELOAD", {})};
    else if (ospath::splitList(subject.variable("LD_LIBRARY_PATH")).contains(ospath::parent(stray)))
        cures.push_back(fixes::takeOffLibraryPath(ospath::parent(stray)));
    if (const auto owner = subject.ownerOf(stray); owner && owner->package.isConda)
        cures.insert(cures.begin(), owner->manager.upgrade(owner->package));
}

std::optional<Fix> otherOrder(const Case& subject, const Fault& fault) {
    const Message why = Message::tr("The first copy to load serves the whole program.");
    if (const QString earlier = importThatBroughtIt(subject, fault); !earlier.isEmpty())
        return fixes::importFirst(fault.import.module, earlier, why);
    // One import can bring in both packages.
    const QString holder = topModuleOf(subject.environment(), fault.request.path);
    const QString victim = topModuleOf(subject.environment(), fault.load.target);
    if (fault.request.binding != Binding::AlreadyLoaded || fault.import.traceback.empty() ||
        holder.isEmpty() || victim.isEmpty() || victim == holder || victim == fault.import.topModule())
        return std::nullopt;
    return fixes::importFirst(victim, fault.import.topModule(), why);
}

Explanation explainDllShadowed(const Case& subject, const Fault& fault) {
    if (!fault.lacksSymbols())
        return std::nullopt;
    const QString& stray = fault.request.path;
    const std::vector<Copy> copies = otherCopies(subject, fault);
    const auto right = std::ranges::find_if(copies, &Copy::wouldServe);
    if (right == copies.end() || !differenceFromRecord(subject, stray, Scrutiny::Hash).isEmpty())
        return std::nullopt;

    std::vector<Fix> cures{fixes::preload(right->path)};
    if (const std::optional<Fix> order = otherOrder(subject, fault))
        cures.insert(cures.begin(), *order);
    if (subject.os().isLinux())
        addLinuxCures(subject, stray, cures);
    else if (!subject.ownerOf(stray) && right->reason == LossReason::Later)
        cures.push_back(
            fixes::setAside({stray}, Message::tr("Another program may need it, and stop working.")));
    return Diagnosis{
        {.culprit = stray,
         .title = Message::tr("The wrong %1 is found first").arg(as::path(ospath::name(stray))),
         .explanation = Message::tr("%1 needs functions that the copy in %2 lacks. The copy in %3 has them, "
                                    "but %4 takes the first that it finds.")
                            .arg(as::path(fault.importerName()), as::path(ospath::parent(stray)),
                                 as::path(ospath::parent(right->path)), as::text(subject.os().loaderName())),
         .fixes = cures}};
}

} // namespace

extern const Rule dllShadowedFault{"dll-shadowed", Family::Dll, Systems::Both, explainDllShadowed};

} // namespace envscope
