#pragma once

#include "core/binary/api_set_schema.h"
#include "core/binary/binaries.h"
#include "core/machine/machine.h"

#include <QSet>

#include <mutex>

namespace envscope {

/// What every process of a Windows machine shares: its folders, the known DLLs and the API sets.
class WindowsSetup {
public:
    WindowsSetup(const Machine& machine, const Binaries& binaries);
    /// Replaces the defaults with what the machine's registry and files say.
    void read();

    const Machine& machine() const { return machine_; }
    const Disk& disk() const { return machine_.disk(); }
    const Binaries& binaries() const { return binaries_; }

    QString windowsFolder() const { return windowsFolder_; }
    /// System32, or SysWOW64 for a 32-bit process.
    QString systemFolder(Architecture process) const;
    bool usesSafeSearch() const { return usesSafeSearch_; }
    /// Older than Windows 10 1809 and Server 2019, the oldest that current wheels are built for.
    bool isOld() const { return machine_.osBuild() != 0 && machine_.osBuild() < 17763; }
    const std::optional<ApiSetSchema>& apiSets() const { return apiSets_; }

    /// Listed under KnownDLLs, or in every process from its start.
    bool isKnownDll(const QString& name) const { return knownDlls_.contains(name.toLower()); }
    /// What a known DLL imports also comes from the system. Finding that out opens some fifty files.
    bool isNeededByKnownDll(const QString& name) const;
    /// One of Windows' own DLLs, which are taken to be whole and to have what is imported from them.
    bool isPartOfWindows(const QString& name) const;
    /// To be taken as present though no search finds it: it comes from WinSxS, or the machine folder
    /// leaves out Windows' own files.
    bool isAssumed(const QString& name, Architecture process) const;

private:
    void readApiSets();
    /// The DLL behind an API set, or else the name itself.
    QString realNameOf(const QString& name) const;
    void findKnownDllImports() const;

    const Machine& machine_;
    const Binaries& binaries_;
    QString windowsFolder_;
    QString system32_;
    bool usesSafeSearch_ = true;
    std::optional<ApiSetSchema> apiSets_;
    QSet<QString> knownDlls_;
    mutable std::once_flag knownImportsRead_;
    mutable QSet<QString> knownImports_;
};

} // namespace envscope
