#include "core/binary/api_set_schema.h"
#include "core/knowledge/cuda_tables.h"
#include "core/rules/cuda_supply.h"
#include "core/rules/providers.h"
#include "core/rules/rule.h"

namespace envscope {
namespace {

/// What conda would have installed with a package, and with what that needs in turn, but is absent.
std::vector<Need> absentBelow(const PackageIndex& index, const Package& package) {
    std::vector<Need> absent;
    std::vector<const Package*> reached{&package};
    for (size_t next = 0; next < reached.size(); ++next) {
        for (const Need& need : index.needsOf(*reached[next])) {
            const Package* found = index.condaPackage(condaNameIn(need.spec));
            if (need.isAbsent)
                absent.push_back(need);
            else if (found != nullptr && std::ranges::find(reached, found) == reached.end())
                reached.push_back(found);
        }
    }
    return absent;
}

std::optional<Fix> installAbsentParts(const Case& subject, const Fault& fault) {
    const Package* owner = subject.index().ownerOf(fault.importer());
    if (owner == nullptr || !owner->isConda)
        return std::nullopt;
    const std::vector<Need> absent = absentBelow(subject.index(), *owner);
    if (absent.empty())
        return std::nullopt;
    return subject.packageManager().meet(absent);
}

/// conda's packages take their DLLs from one another, so a reinstall brings nothing new.
Fix condaResort(const Owner& owner) {
    Fix fix = owner.manager.alignWithChannelOf(owner.package);
    fix.detail =
        Message::tr("Packages of different channels, or of different ages, name their DLLs differently.");
    return fix;
}

Fix lastResort(const Case& subject, const Fault& fault) {
    if (ApiSetSchema::isApiSetName(fault.request.name))
        return advice(
            Message::tr("Update Windows"),
            Message::tr("This name stands for a part of Windows that this version or edition lacks."));
    if (subject.surroundings().system.windows().isPartOfWindows(fault.request.name))
        return advice(Message::tr("Update or repair Windows"),
                      Message::tr("It is part of Windows 10 and later. To restore it, run \"sfc "
                                  "/scannow\" as an administrator."));
    if (const auto owner = subject.ownerOf(fault.importer())) {
        if (owner->package.isConda && !subject.environment().isVirtual())
            return condaResort(*owner);
        // A file that the package lists is another rule's business, so this wheel never had it.
        Fix fix = owner->manager.installOtherRelease(owner->package);
        if (fix.detail.isEmpty())
            fix.detail = Message::tr("This release does not ship the file. If no other does, the package's "
                                     "installation notes should say what does.");
        return fix;
    }
    return advice(Message::tr("Install the program that ships %1").arg(as::path(fault.request.name)),
                  Message::tr("Get it from its maker, never from a site that offers single DLLs."));
}

Explanation explainDllMissing(const Case& subject, const Fault& fault) {
    if (fault.request.problem != Problem::Missing)
        return std::nullopt;
    const QString& name = fault.request.name;
    Provider provider = providerOf(subject, name);
    const bool isOfNoUse =
        subject.inventory().lacksNvidiaCard() && (isCudaLibraryName(name) || isCudnnName(name));
    if (needsCudaFromOutside(subject, fault) || isOfNoUse) {
        provider.fixes = supplyCuda(subject, fault);
        provider.family = cudaCause(subject, fault);
    }
    if (const std::optional<Fix> parts = installAbsentParts(subject, fault))
        provider.fixes.insert(provider.fixes.begin(), *parts);
    if (provider.fixes.empty())
        provider.fixes = {lastResort(subject, fault)};

    Message explanation =
        Message::tr("%1 needs it, and no usable copy is within reach.").arg(as::path(fault.importerName()));
    if (!provider.name.isEmpty())
        explanation += Message::tr("It is part of %1.").arg(provider.name);
    return Diagnosis{{.culprit = name,
                      .title = Message::tr("%1 is missing").arg(as::path(name)),
                      .explanation = explanation + provider.remark,
                      .fixes = provider.fixes},
                     provider.family};
}

} // namespace

extern const Rule dllMissingFault{"dll-missing", Family::Dll, Systems::Both, explainDllMissing};

} // namespace envscope
