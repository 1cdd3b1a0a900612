#include "core/loader/windows/windows_setup.h"

#include "core/base/ospath.h"
#include "core/knowledge/windows_dlls.h"

namespace envscope {
namespace {

using ospath::child;

constexpr const char* sessionManager = R"(HKLM\SYSTEM\CurrentControlSet\Control\Session Manager)";

} // namespace

WindowsSetup::WindowsSetup(const Machine& machine, const Binaries& binaries)
    : machine_(machine), binaries_(binaries), windowsFolder_(machine.windowsFolder()),
      system32_(machine.system32()), knownDlls_{"ntdll.dll", "kernel32.dll", "kernelbase.dll"} {}

void WindowsSetup::read() {
    const QVariant safeSearch = machine_.registryValue(sessionManager, "SafeDllSearchMode");
    usesSafeSearch_ = !safeSearch.isValid() || safeSearch.toInt() != 0;
    for (const QVariant& value : machine_.registryValues(QString(sessionManager) + R"(\KnownDLLs)"))
        knownDlls_.insert(value.toString().toLower());
    readApiSets();
    if (!disk().isFile(child(system32_, "kernel32.dll")))
        machine_.notices().add(system32_,
                               Message::tr("Windows' own DLLs are not here, so they were taken as present."));
}

void WindowsSetup::readApiSets() {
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

QString WindowsSetup::systemFolder(Architecture process) const {
    if (process != Architecture::X86)
        return system32_;
    const QString wow64 = disk().folder(child(windowsFolder_, "SysWOW64"));
    return wow64.isEmpty() ? system32_ : wow64;
}

QString WindowsSetup::realNameOf(const QString& name) const {
    if (!apiSets_)
        return name;
    return apiSets_->targetOf(name).value_or(name);
}

void WindowsSetup::findKnownDllImports() const {
    QStringList pending(knownDlls_.begin(), knownDlls_.end());
    while (!pending.isEmpty()) {
        const BinaryPtr dll = binaries_.open(child(system32_, pending.takeLast()));
        if (!dll->image)
            continue;
        for (const ImportedDll& imported : dll->image->imports()) {
            const QString name = realNameOf(imported.name).toLower();
            if (!imported.isDelayed && !name.isEmpty() && !knownImports_.contains(name)) {
                knownImports_.insert(name);
                pending.append(name);
            }
        }
    }
}

bool WindowsSetup::isNeededByKnownDll(const QString& name) const {
    std::call_once(knownImportsRead_, [this] { findKnownDllImports(); });
    return knownImports_.contains(name.toLower());
}

bool WindowsSetup::isPartOfWindows(const QString& name) const {
    return isKnownDll(name) || isInEveryWindows(name);
}

bool WindowsSetup::isAssumed(const QString& name, Architecture process) const {
    if (isSideBySideDll(name))
        return true;
    const bool lacksWow64 = process == Architecture::X86 && systemFolder(process) == system32_;
    return isPartOfWindows(name) &&
           (lacksWow64 || !disk().isFile(child(systemFolder(process), "kernel32.dll")));
}

} // namespace envscope
