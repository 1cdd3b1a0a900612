#include "core/base/demangle.h"
#include "core/base/ospath.h"
#include "core/rules/integrity.h"
#include "core/rules/providers.h"
#include "core/rules/rule.h"
#include "core/rules/torch_of.h"

namespace envscope {

namespace {

Diagnosis undefinedSymbols(const Case& subject, const Request& request) {
    Fix fix = advice(Message::tr("Build or install %1 again").arg(as::path(request.name)),
                     Message::tr("It must match the libraries that are installed now."));
    if (const auto owner = subject.ownerOf(request.path))
        fix = owner->manager.upgrade(owner->package);
    return {{.culprit = request.path,
             .title = Message::tr("%1 was built for other libraries").arg(as::path(request.name)),
             .explanation = Message::tr("It needs %1, which nothing that is loaded with it has.")
                                .arg(as::text(readableSymbol(request.missingSymbols.first()))),
             .fixes = {fix}}};
}

/// No package of Python's can bring a newer glibc, and only conda's a newer libstdc++.
Fix olderSystem(const Case& subject, const Fault& fault) {
    const auto owner = subject.ownerOf(fault.importer());
    return advice(
        Message::tr("Use a build of %1 for this system")
            .arg(as::package(owner ? owner->package.name : fault.importerName())),
        Message::tr("It was built on a newer Linux. Install an earlier release, build it here, or upgrade "
                    "the distribution. Do not replace %1 by hand.")
            .arg(as::path(fault.request.name)));
}

Explanation explainSymbolMissing(const Case& subject, const Fault& fault) {
    if (fault.request.problem == Problem::UndefinedSymbols)
        return undefinedSymbols(subject, fault.request);
    if (!fault.lacksSymbols())
        return std::nullopt;
    // torch's own DLLs are what the environment was made for, so it is their user that does not fit.
    const bool blamesImporter = torchOf(subject).holds(fault.request.path) &&
                                (subject.ownerOf(fault.request.path) || !torchOf(subject).isFullyRecorded);
    const QString culprit = blamesImporter ? fault.importer() : fault.request.path;

    std::vector<Fix> cures;
    if (!blamesImporter)
        cures = providerOf(subject, fault.request.name).fixes;
    if (const auto owner = subject.ownerOf(culprit); owner && cures.empty())
        cures.push_back(owner->manager.upgrade(owner->package));
    if (cures.empty() && torchOf(subject).holds(culprit))
        cures = fixesForBadFile(subject, culprit);
    if (cures.empty() && fault.request.missingSymbols.first().contains(u"@GLIBC"))
        cures.push_back(olderSystem(subject, fault));
    if (cures.empty())
        cures.push_back(advice(
            Message::tr("Install matching releases of %1 and %2")
                .arg(as::path(fault.importerName()), as::path(fault.request.name)),
            Message::tr("No record says which package or program installed %1.").arg(as::path(culprit))));

    return Diagnosis{
        {.culprit = culprit,
         .title = Message::tr("%1 is of the wrong release").arg(as::path(ospath::name(culprit))),
         .explanation = Message::tr("%1 needs %2, which %3 does not have. No other copy within reach has it "
                                    "either.")
                            .arg(as::path(fault.importerName()),
                                 as::text(readableSymbol(fault.request.missingSymbols.first())),
                                 as::path(fault.request.path)),
         .fixes = cures}};
}

} // namespace

extern const Rule symbolMissingFault{"symbol-missing", Family::Dll, Systems::Both, explainSymbolMissing};

} // namespace envscope
