#include "core/base/ospath.h"
#include "core/base/quoting.h"
#include "core/loader/windows/search_order.h"
#include "core/rules/common_fixes.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace envscope {
namespace {

Message whyNotSearched(const Case& subject, const Fault& fault, const QString& folder) {
    if (fault.request.hasOwnOrder)
        return Message::tr("Its own header tells Windows which folders to search for its imports.");
    if (subject.os().isLinux())
        return Message::tr(
            "That folder is neither in the importer's own search path, nor on LD_LIBRARY_PATH, "
            "nor in ld.so.cache.");
    const QString path = subject.variable("PATH");
    if (!ospath::splitList(path).contains(folder, Qt::CaseInsensitive))
        return Message::tr("Windows does not look there for this load.");
    if (subject.environment().baseIsStore)
        return Message::tr(
            "That folder is on PATH, but Python from the Microsoft Store does not search PATH.");
    if (!loaderPath(path).contains(folder, Qt::CaseInsensitive))
        return Message::tr(
            "That folder is on PATH in quotes or behind a space, which Windows' loader takes literally.");
    return Message::tr("That folder is on PATH, but from version 3.8 Python does not search PATH for DLLs.");
}

QString usableCopy(const Case& subject, const Fault& fault) {
    if (fault.request.problem != Problem::Missing || fault.request.binding != Binding::Search)
        return {};
    const std::vector<Copy> copies = otherCopies(subject, fault);
    const auto usable = std::ranges::find_if(copies, &Copy::wouldServe);
    return usable == copies.end() ? QString() : usable->path;
}

/// NVIDIA's wheels have a folder for each library, and it is one cause that none of them is searched.
QString groupOf(const QString& copy) {
    const qsizetype wheels = std::max(copy.indexOf(u"/nvidia/"),
                                      copy.indexOf(uR"(\site-packages\nvidia\)", 0, Qt::CaseInsensitive));
    return ospath::key(wheels < 0 ? ospath::parent(copy) : copy.left(wheels));
}

/// glibc reads LD_LIBRARY_PATH before Python starts, so an environment can only load the files itself.
std::vector<Fix> curesOnLinux(const QStringList& copies, const QStringList& folders) {
    return {fixes::preload(copies.first(), copies),
            advice(Message::tr("Start Python with the folders on LD_LIBRARY_PATH"),
                   Message::verbatim("export LD_LIBRARY_PATH=" + quotedForSh(folders.join(u':')) +
                                     "${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"))};
}

std::vector<Fix> curesFor(const Case& subject, const Fault& fault, const QString& copy) {
    QStringList copies;
    QStringList folders;
    for (const Fault& other : subject.faults()) {
        if (const QString each = usableCopy(subject, other);
            !each.isEmpty() && groupOf(each) == groupOf(copy)) {
            copies.append(each);
            folders.append(ospath::parent(each));
        }
    }
    if (subject.os().isLinux())
        return curesOnLinux(ospath::unique(copies), ospath::unique(folders));
    if (fault.request.hasOwnOrder)
        return {fixes::preload(copy, ospath::unique(copies))};
    const auto has = [&](FolderRole role) {
        return std::ranges::find(fault.load.order, role, &SearchFolder::role) != fault.load.order.end();
    };
    // torch retries through PATH, but its first attempt is the one to satisfy.
    const bool isFirstAttempt = fault.import.firstAttemptOf(fault.load) == nullptr;
    const bool isNativeLoad = isFirstAttempt && fault.load.stage == Stage::FirstUse;
    if (isNativeLoad && has(FolderRole::Package) && !fault.load.framework.isEmpty())
        return {fixes::preload(copy, ospath::unique(copies))};
    const bool readsPath = (isFirstAttempt && has(FolderRole::Windows)) ||
                           (!isNativeLoad && subject.environment().extensionsUsePath());
    std::vector<Fix> cures{fixes::registerFolders(ospath::unique(folders), readsPath)};
    if (fault.load.framework == u"onnxruntime" && groupOf(copy) != ospath::key(ospath::parent(copy)) &&
        QVersionNumber::fromString(subject.buildBehind(fault)->version) >= QVersionNumber(1, 21))
        cures.push_back(advice(Message::tr("Call onnxruntime.preload_dlls() before making a session"),
                               Message::tr("If your code does so already, nothing is wrong.")));
    return cures;
}

Explanation explainDllNotSearched(const Case& subject, const Fault& fault) {
    const QString copy = usableCopy(subject, fault);
    if (copy.isEmpty())
        return std::nullopt;
    const QString folder = ospath::parent(copy);
    return Diagnosis{
        {.culprit = copy,
         .title = Message::tr("%1 is in a folder that is not searched").arg(as::path(ospath::name(copy))),
         .explanation = Message::tr("%1 needs it, and it is in %2. %3")
                            .arg(as::path(fault.importerName()), as::path(folder),
                                 whyNotSearched(subject, fault, folder)),
         .fixes = curesFor(subject, fault, copy)},
        "unsearched " + groupOf(copy)};
}

} // namespace

extern const Rule dllNotSearchedFault{"dll-not-searched", Family::Dll, Systems::Both, explainDllNotSearched};

} // namespace envscope
