#include "core/fixes/common_fixes.h"
#include "core/loader/search_order.h"
#include "core/machine/winpath.h"
#include "core/rules/evidence.h"
#include "core/rules/rules.h"

#include <algorithm>

namespace envscope {
namespace {

QString whyNotSearched(const Case& subject, const QString& folder) {
    const QString path = subject.machine().variable("PATH");
    if (!winpath::splitList(path).contains(folder, Qt::CaseInsensitive))
        return Text::tr("Windows does not look there for this import.");
    if (subject.environment().baseIsStore)
        return Text::tr("That folder is on PATH, but Python from the Microsoft Store does not search PATH.");
    if (!loaderPath(path).contains(folder, Qt::CaseInsensitive))
        return Text::tr(
            "That folder is on PATH in quotes or behind a space, which Windows' loader takes literally.");
    return Text::tr("That folder is on PATH, but from version 3.8 Python does not search PATH for DLLs.");
}

} // namespace

Explanation explainDllNotSearched(const Case& subject, const Fault& fault) {
    if (fault.request.problem != Problem::Missing || fault.request.binding != Binding::Search)
        return std::nullopt;
    const std::vector<Copy> copies = otherCopies(subject, fault);
    const auto usable = std::ranges::find_if(copies, &Copy::wouldServe);
    if (usable == copies.end())
        return std::nullopt;

    const QString folder = winpath::parent(usable->path);
    return Diagnosis{
        {.culprit = usable->path,
         .title = Text::tr("%1 is in a folder that is not searched").arg(winpath::name(usable->path)),
         .explanation = Text::tr("%1 needs it, and it is in %2. %3")
                            .arg(fault.importerName(), folder, whyNotSearched(subject, folder)),
         .fixes = {fixes::registerFolder(subject.environment(), folder)}},
        "unsearched " + winpath::key(folder)};
}

} // namespace envscope
