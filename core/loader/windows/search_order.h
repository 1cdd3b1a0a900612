#pragma once

#include "core/model/trace.h"

namespace envscope {

/// The flags of LoadLibraryEx, with Windows' values.
namespace search {
constexpr unsigned standard = 0;
constexpr unsigned alteredPath = 0x8;
constexpr unsigned dllLoadDir = 0x100;
constexpr unsigned applicationDir = 0x200;
constexpr unsigned userDirs = 0x400;
constexpr unsigned system32 = 0x800;
constexpr unsigned defaultDirs = 0x1000;
} // namespace search

/// All that a process's DLL search depends on.
struct SearchState {
    QString applicationFolder;
    QString systemFolder;
    QString windowsFolder;
    bool usesSafeSearch = true;
    /// Set for a Store app.
    QString packageFolder;
    QStringList path;
    /// AddDllDirectory, in the order of the calls.
    QStringList addedFolders;
    /// SetDllDirectory.
    QString dllDirectory;
    /// SetDefaultDllDirectories.
    unsigned defaultFlags = search::standard;
    /// The private side-by-side assemblies of the program, which outrank every folder.
    QStringList assemblyFolders;
};

/// `fileFolder` is the folder of a file loaded by full path, and empty for a bare name.
std::vector<SearchFolder> searchOrder(const SearchState& state, unsigned flags, const QString& fileFolder);

/// The folders that Windows' loader takes from a PATH value. Unlike cmd.exe, it does not remove quotes.
QStringList loaderPath(const QString& value);

} // namespace envscope
