#include "core/base/ospath.h"
#include "core/knowledge/runtimes.h"
#include "core/rules/common_fixes.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"
#include "core/rules/torch_of.h"

#include <algorithm>

namespace envscope {
namespace {

bool isLeftover(const Case& subject, const QString& path) {
    const auto isThis = [&](const RecordedFile& file) { return ospath::same(file.path, path); };
    return !path.isEmpty() && ospath::same(ospath::parent(path), torchOf(subject).lib) &&
           std::ranges::none_of(torchOf(subject).files, isThis) && torchOf(subject).isFullyRecorded &&
           !subject.ownerOf(path);
}

/// The leftover to blame for a fault; empty if torch's own files would meet that fault without it.
QString leftoverBehind(const Case& subject, const Fault& fault) {
    if (isLeftover(subject, fault.load.target)) {
        const bool isShared = std::ranges::any_of(subject.faults(), [&](const Fault& other) {
            return ospath::same(other.request.name, fault.request.name) &&
                   other.request.problem == fault.request.problem && !isLeftover(subject, other.load.target);
        });
        return isShared ? QString() : fault.load.target;
    }
    const bool hidesTheRightCopy = fault.lacksSymbols() && !isMsvcRuntimeName(fault.request.name) &&
                                   isLeftover(subject, fault.request.path) &&
                                   std::ranges::any_of(otherCopies(subject, fault), [](const Copy& copy) {
                                       return copy.reason == LossReason::Later;
                                   });
    return hidesTheRightCopy ? fault.request.path : QString();
}

/// A file that torch's own DLLs use was supplied on purpose, and one that failed to load is not harmless.
bool isIdle(const Case& subject, const QString& path) {
    for (const ImportResult* step : subject.steps()) {
        for (const Load& load : step->loads) {
            const bool isInvolved =
                std::ranges::find(load.requests, path, &Request::path) != load.requests.end();
            if (isInvolved && (load.isRequired || !isLeftover(subject, load.target)))
                return false;
        }
    }
    return true;
}

Explanation explainLeftoverFile(const Case& subject, const Fault& fault) {
    const QString culprit = leftoverBehind(subject, fault);
    if (culprit.isEmpty())
        return std::nullopt;
    QStringList failing;
    for (const Fault& other : subject.faults())
        failing.append(leftoverBehind(subject, other));

    Message effect = Message::tr("torch loads every DLL in that folder, and this one cannot load.");
    if (culprit != fault.load.target)
        effect =
            Message::tr("It is found ahead of the copy that %1 needs.").arg(as::path(fault.importerName()));
    return Diagnosis{
        {.culprit = culprit,
         .title = Message::tr("%1 is left over in torch's folder").arg(as::path(ospath::name(culprit))),
         .explanation =
             Message::tr("It is no part of torch %1 or of any other installed package, so an upgrade most "
                         "likely left it behind. %2")
                 .arg(as::version(torchOf(subject).build.version), effect),
         .fixes = {fixes::setAside(ospath::unique(failing))}},
        "leftovers"};
}

Diagnoses inspectLeftoverFiles(const Case& subject) {
    Diagnoses notes;
    QStringList idle = subject.disk().files(torchOf(subject).lib, u"*.dll");
    idle.removeIf([&](const QString& path) { return !isLeftover(subject, path) || !isIdle(subject, path); });
    if (!idle.isEmpty())
        notes.push_back(
            {{.severity = Severity::Note,
              .culprit = idle.first(),
              .title = Message::tr("%1 is no part of this torch").arg(as::path(ospath::name(idle.first()))),
              .explanation = Message::tr("No installed package owns it. It does not stop the import."),
              .module = "torch",
              .fixes = {fixes::setAside(idle)}}});

    const QStringList stashes = subject.disk().folders(ospath::parent(torchOf(subject).build.folder), u"~*");
    for (const QString& stash : stashes) {
        // pip replaces one letter after another to find a free name: ~orch, ~-rch, ~~rch.
        if (ospath::matches(ospath::name(stash), u"~*rch"))
            notes.push_back(
                {{.severity = Severity::Note,
                  .culprit = stash,
                  .title =
                      Message::tr("An interrupted upgrade left %1 behind").arg(as::path(ospath::name(stash))),
                  .explanation = Message::tr("It is an old torch that pip could not delete. Nothing loads "
                                             "it, but it takes space."),
                  .module = "torch",
                  .fixes = {fixes::setAside({stash})}}});
    }
    return notes;
}

} // namespace

extern const Rule leftoverFileFault{"leftover-file", Family::Dll, Systems::Windows, explainLeftoverFile};
extern const Rule leftoverFiles{"leftover-file", Family::Dll, Systems::Windows, inspectLeftoverFiles};

} // namespace envscope
