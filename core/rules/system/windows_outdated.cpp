#include "core/base/ospath.h"
#include "core/rules/rule.h"

namespace envscope {
namespace {

Explanation explainWindowsOutdated(const Case& subject, const Fault& fault) {
    if (!fault.lacksSymbols() || !ospath::same(ospath::parent(fault.request.path), subject.systemFolder()) ||
        !subject.surroundings().system.windows().isPartOfWindows(fault.request.name))
        return std::nullopt;
    std::vector<Fix> cures{
        advice(Message::tr("Update Windows"),
               Message::tr("Current packages are built for Windows 10 1809, Server 2019 or later."))};
    if (const auto owner = subject.ownerOf(fault.importer())) {
        cures.insert(cures.begin(), owner->manager.upgrade(owner->package));
        cures.front().detail =
            Message::tr("A later patch may have mended this. If not, an earlier release will run.");
    }
    return Diagnosis{
        {.culprit = fault.importer(),
         .title = Message::tr("%1 needs a newer Windows").arg(as::path(fault.importerName())),
         .explanation = Message::tr("It needs %1, which the %2 of this Windows (build %3) does not have.")
                            .arg(as::text(fault.request.missingSymbols.first()), as::path(fault.request.name),
                                 subject.machine().osBuild()),
         .fixes = cures},
        "windows"};
}

} // namespace

extern const Rule windowsOutdatedFault{"windows-outdated", Family::System, Systems::Windows,
                                       explainWindowsOutdated};

} // namespace envscope
