#include "core/binary/demangle.h"
#include "core/fixes/common_fixes.h"
#include "core/machine/winpath.h"
#include "core/rules/integrity.h"
#include "core/rules/providers.h"
#include "core/rules/rules.h"

namespace envscope {

Explanation explainSymbolMissing(const Case& subject, const Fault& fault) {
    if (!fault.lacksSymbols())
        return std::nullopt;
    // torch's own DLLs are what the environment was made for, so it is their user that does not fit.
    const bool blamesImporter = winpath::isInside(fault.request.path, subject.torch().folder) &&
                                (subject.ownerOf(fault.request.path) || !subject.knowsEveryTorchFile());
    const QString culprit = blamesImporter ? fault.importer() : fault.request.path;

    std::vector<Fix> cures =
        blamesImporter ? std::vector<Fix>() : providerOf(subject, fault.request.name).fixes;
    if (const auto owner = subject.ownerOf(culprit); owner && cures.empty())
        cures.push_back(owner->manager.upgrade(owner->package));
    if (cures.empty() && winpath::isInside(culprit, subject.torch().folder))
        cures = fixesForBadFile(subject, culprit);
    if (cures.empty())
        cures.push_back(fixes::manual(
            Text::tr("Install matching releases of %1 and %2").arg(fault.importerName(), fault.request.name),
            Text::tr("No record says which package or program installed %1.").arg(culprit)));

    return Diagnosis{
        {.culprit = culprit,
         .title = Text::tr("%1 is of the wrong release").arg(winpath::name(culprit)),
         .explanation = Text::tr("%1 needs %2, which %3 does not have. No other copy within reach has it "
                                 "either.")
                            .arg(fault.importerName(), readableSymbol(fault.request.missingSymbols.first()),
                                 fault.request.path),
         .fixes = cures}};
}

} // namespace envscope
