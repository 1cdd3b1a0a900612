#include "core/base/ospath.h"
#include "core/knowledge/runtimes.h"
#include "core/rules/common_fixes.h"
#include "core/rules/evidence.h"
#include "core/rules/integrity.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace envscope {
namespace {

/// The companions of a stray msvcp140.dll are as old, and would then be mixed with a newer one.
QStringList withStrayCompanions(const Case& subject, const QString& culprit) {
    QStringList paths{culprit};
    for (const QString& path : subject.disk().files(ospath::parent(culprit), u"msvcp140*.dll")) {
        if (isMsvcRuntimeName(ospath::name(path)) && !subject.ownerOf(path))
            paths.append(path);
    }
    return ospath::unique(paths);
}

bool systemCopyWouldServe(const Case& subject, const Fault& fault) {
    return std::ranges::any_of(otherCopies(subject, fault), [&](const Copy& copy) {
        return ospath::same(ospath::parent(copy.path), subject.systemFolder()) && copy.wouldServe() &&
               (fault.request.problem != Problem::OldMutex || copy.version >= newMutexToolset);
    });
}

std::vector<Fix> curesForPrivateCopy(const Case& subject, const Fault& fault) {
    const QString& culprit = fault.request.path;
    std::vector<Fix> cures;
    if (const QString earlier = importThatBroughtIt(subject, fault); !earlier.isEmpty())
        cures.push_back(fixes::importFirst(
            fault.import.module, earlier,
            Message::tr("The first copy to load serves the whole program, and a newer one suits both."),
            ospath::parent(culprit)));
    if (const auto owner = subject.ownerOf(culprit))
        cures.push_back(owner->manager.upgrade(owner->package));
    else if (fixesForBadFile(subject, culprit).front().actionAs<SetAside>() != nullptr)
        cures.push_back(fixes::setAside(withStrayCompanions(subject, culprit)));
    else
        cures.push_back(advice(Message::tr("Update the program in %1").arg(as::path(ospath::parent(culprit))),
                               Message::tr("It brings its own copy of the runtime.")));
    return cures;
}

Message symptomOf(const Fault& fault) {
    const Argument importer = as::path(fault.importerName());
    const Argument runtime = as::path(ospath::name(fault.request.path));
    if (fault.request.problem == Problem::OldMutex)
        return Message::tr("%1 crashes as it starts with any %2 older than 14.40.").arg(importer, runtime);
    return Message::tr("%1 needs functions that this %2 does not have yet.").arg(importer, runtime);
}

Explanation explainMsvcRuntimeOutdated(const Case& subject, const Fault& fault) {
    const Request& request = fault.request;
    if (request.problem != Problem::OldMutex && !(fault.lacksSymbols() && isMsvcRuntimeName(request.name)))
        return std::nullopt;
    const QVersionNumber version = subject.open(request.path)->version();
    const QVersionNumber toolset = subject.open(fault.importer())->linkerVersion();
    if (version >= toolset && !differenceFromRecord(subject, fault.importer(), Scrutiny::Hash).isEmpty())
        return std::nullopt;

    const QString name = ospath::name(request.path);
    const QString folder = ospath::parent(request.path);
    Finding finding{.culprit = request.path,
                    .title = Message::tr("%1 is too old (%2)").arg(as::path(name), versionText(version)),
                    .explanation = symptomOf(fault),
                    .evidence = {.facts = {Message::tr("%1 was built with Visual C++ %2.")
                                               .arg(as::path(fault.importerName()), toolset)}}};

    // A copy on PATH is found only because the system has none, and would lose to one.
    const std::vector<Probe> tried = foldersTried(subject, fault);
    const auto isSystem = [&](const Probe& probe) {
        return ospath::same(probe.folder.path, subject.systemFolder());
    };
    if (ospath::same(folder, subject.systemFolder()) || std::ranges::any_of(tried, isSystem)) {
        finding.explanation +=
            Message::tr("It is part of Microsoft's Visual C++ runtime, which needs an update.");
        finding.fixes = {fixes::installRedistributable(subject.environment().architecture)};
        return Diagnosis{finding, systemRuntimeCause};
    }

    finding.explanation +=
        Message::tr("Windows finds this private copy ahead of the system's, so reinstalling "
                    "the Visual C++ Redistributable would not help.");
    finding.fixes = curesForPrivateCopy(subject, fault);
    if (!systemCopyWouldServe(subject, fault))
        finding.evidence.facts.append(
            Message::tr("The system has no copy that would serve either. Once this one is out "
                        "of the way, scan again."));
    return Diagnosis{finding, "private runtime " + ospath::key(folder)};
}

/// The file loads, and has the newer mutex.
Diagnosis crashAtFirstLock(const Case& subject, const Fault& use) {
    Finding finding{.severity = Severity::Warning,
                    .culprit = use.request.path,
                    .title = Message::tr("msvcp140.dll is too old for %1").arg(as::path(use.importerName())),
                    .explanation =
                        Message::tr("The import works, but with a runtime older than 14.40 that file "
                                    "crashes as soon as it takes a lock."),
                    .module = use.import.module,
                    .evidence = evidenceFor(subject, use)};
    if (!ospath::same(ospath::parent(use.request.path), subject.systemFolder())) {
        finding.fixes = curesForPrivateCopy(subject, use);
        return {finding};
    }
    finding.fixes = {fixes::installRedistributable(subject.environment().architecture)};
    return {finding, systemRuntimeCause};
}

Diagnoses inspectMsvcRuntimeAge(const Case& subject) {
    for (const ImportResult* step : subject.steps()) {
        for (const Load& load : step->loads) {
            for (const Request& request : load.requests) {
                if (step->verdict != Verdict::Loads || !load.succeeded ||
                    request.kind != RequestKind::Import || !ospath::same(request.name, u"msvcp140.dll"))
                    continue;
                const Fault use{*step, load, request};
                const QVersionNumber version = subject.open(request.path)->version();
                const QVersionNumber toolset = subject.open(use.importer())->linkerVersion();
                if (version.isNull() || version >= toolset)
                    continue;
                if (request.needsNewMutex && version < newMutexToolset)
                    return {crashAtFirstLock(subject, use)};
                return {{{.severity = Severity::Note,
                          .culprit = request.path,
                          .title = Message::tr("msvcp140.dll (%1) is older than the compiler of %2 (%3)")
                                       .arg(versionText(version), as::path(use.importerName()), toolset),
                          .explanation = Message::tr(
                              "Microsoft supports only a runtime at least as new as the compiler, "
                              "but this one has all that the import needs."),
                          .module = step->module,
                          .evidence = evidenceFor(subject, use)}}};
            }
        }
    }
    return {};
}

} // namespace

extern const Rule msvcRuntimeOutdatedFault{"msvc-runtime-outdated", Family::Dll, Systems::Windows,
                                           explainMsvcRuntimeOutdated};
extern const Rule msvcRuntimeAge{"msvc-runtime-outdated", Family::Dll, Systems::Windows,
                                 inspectMsvcRuntimeAge};

} // namespace envscope
