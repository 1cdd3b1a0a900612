#include "core/loader/system.h"

#include "core/base/ospath.h"
#include "core/knowledge/tables.h"

namespace envscope {
namespace {

using ospath::child;

constexpr const char* sessionManager = R"(HKLM\SYSTEM\CurrentControlSet\Control\Session Manager)";

QSet<QString> listedDlls(const QString& group) {
    const QStringList names = toStrings(readTable("windows_dlls")[group].toObject().value("names"));
    return {names.begin(), names.end()};
}

} // namespace

System::System(const Machine& machine, const Binaries& binaries)
    : machine_(machine), binaries_(binaries), glibc_(machine), windowsFolder_(machine.windowsFolder()),
      system32_(machine.system32()), knownDlls_{"ntdll.dll", "kernel32.dll", "kernelbase.dll"} {
    if (machine.os().isLinux())
        return;
    const QVariant safeSearch = machine.registryValue(sessionManager, "SafeDllSearchMode");
    usesSafeSearch_ = !safeSearch.isValid() || safeSearch.toInt() != 0;
    for (const QVariant& value : machine.registryValues(QString(sessionManager) + R"(\KnownDLLs)"))
        knownDlls_.insert(value.toString().toLower());
    readApiSets();
    if (!disk().isFile(child(system32_, "kernel32.dll")))
        machine.notices().add(system32_,
                              Message::tr("Windows' own DLLs are not here, so they were taken as present."));
}

void System::readApiSets() {
    const BinaryPtr schema = binaries_.open(child(system32_, "apisetschema.dll"));
    try {
        if (!schema->image)
            throw InputError(schema->problem);
        apiSets_.emplace(*schema->image);
    } catch (const InputError& error) {
        machine_.notices().add(schema->path,
                               Message::tr("%1 Every API set was taken as present.").arg(error.message()));
    }
}

QString System::systemFolder(Architecture process) const {
    const QString wow64 =
        process == Architecture::X86 ? disk().folder(child(windowsFolder_, "SysWOW64")) : QString();
    return wow64.isEmpty() ? system32_ : wow64;
}

void System::findKnownDllImports() const {
    QStringList pending(knownDlls_.begin(), knownDlls_.end());
    while (!pending.isEmpty()) {
        const BinaryPtr dll = binaries_.open(child(system32_, pending.takeLast()));
        if (!dll->image)
            continue;
        for (const ImportedDll& imported : dll->image->imports()) {
            const auto target = apiSets_ ? apiSets_->targetOf(imported.name) : std::nullopt;
            const QString name = target.value_or(imported.name).toLower();
            if (!imported.isDelayed && !name.isEmpty() && !knownImports_.contains(name)) {
                knownImports_.insert(name);
                pending.append(name);
            }
        }
    }
}

bool System::isNeededByKnownDll(const QString& name) const {
    std::call_once(knownImportsRead_, [this] { findKnownDllImports(); });
    return knownImports_.contains(name.toLower());
}

bool System::isPartOfWindows(const QString& name) const {
    static const QSet<QString> inEveryEdition = listedDlls("system");
    return isKnownDll(name) || inEveryEdition.contains(name.toLower());
}

bool System::isAssumed(const QString& name, Architecture process) const {
    static const QSet<QString> sideBySide = listedDlls("side_by_side");
    if (sideBySide.contains(name.toLower()))
        return true;
    const bool lacksWow64 = process == Architecture::X86 && systemFolder(process) == system32_;
    return isPartOfWindows(name) &&
           (lacksWow64 || !disk().isFile(child(systemFolder(process), "kernel32.dll")));
}

} // namespace envscope
