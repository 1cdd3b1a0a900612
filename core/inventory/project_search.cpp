#include "core/inventory/project_search.h"

#include "core/base/ospath.h"
#include "core/inventory/environment_reader.h"

#include <algorithm>

namespace envscope {
namespace {

bool holdsNoEnvironment(const QString& parent, const QString& name) {
    if (ospath::matchesAny(name, {u"node_modules", u".git", u".hg", u".svn", u"__pycache__", u"site-packages",
                                  u"$Recycle.Bin", u"System Volume Information", u"WindowsApps",
                                  u"Windows Kits", u".cargo", u".rustup", u".gradle", u".m2", u".nuget"}))
        return true;
    // What a fix has staged or replaced can be a whole Python.
    if (name == u".envscope" ||
        (ospath::same(ospath::name(parent), u"EnvScope") &&
         ospath::matchesAny(name, {u"staging", u"replaced", u"set-aside", u"conda-pkgs*"})))
        return true;
    if (ospath::isPosix(parent))
        return ospath::matchesAny(name, {u".cache", u".npm", u".vscode*", u"snap", u"Trash", u"containers",
                                         u"flatpak", u".wine"}) ||
               ospath::matchesAny(ospath::child(parent, name),
                                  {u"/usr/local/cuda*", u"/opt/cuda*", u"*conda/pkgs", u"*mamba/pkgs"});
    if (ospath::parent(parent).isEmpty())
        return ospath::matchesAny(name, {u"Windows", u"Windows.old", u"$*", u"Recovery", u"PerfLogs"});
    // Caches hold unpacked Pythons and throw-away environments that nobody starts.
    return ospath::matchesAny(
        ospath::child(parent, name),
        {uR"(*:\ProgramData\Microsoft)", uR"(*:\ProgramData\Packages)", uR"(*\AppData\Local\Microsoft)",
         uR"(*\AppData\Local\Packages)", uR"(*\AppData\Local\Google)", uR"(*\AppData\Local\npm-cache)",
         uR"(*\AppData\Roaming\Microsoft)", uR"(*\pip\cache)", uR"(*\uv\cache)", uR"(*\rattler\cache)",
         uR"(*conda\pkgs)", uR"(*mamba\pkgs)", uR"(*\.cache\huggingface)"});
}

/// Other folders are still visited: people make venvs inside a Python's folder, and conda keeps `envs` there.
bool isPartOfEnvironment(const QString& name) {
    return ospath::matchesAny(name,
                              {u"Lib", u"libs", u"Library", u"Scripts", u"DLLs", u"include", u"share", u"etc",
                               u"tcl", u"Tools", u"Doc", u"pkgs", u"conda-meta", u"bin", u"lib64"});
}

/// Spares nearly every folder the closer look, which costs more disk access.
bool looksLikeEnvironment(const std::vector<DirEntry>& entries) {
    const auto has = [&](QStringView name) {
        return std::ranges::any_of(entries,
                                   [&](const DirEntry& entry) { return ospath::same(entry.name, name); });
    };
    return has(u"pyvenv.cfg") || has(u"conda-meta") || has(u"python.exe") ||
           (has(u"Lib") && (has(u"Scripts") || has(u"DLLs") || has(u"bin")));
}

} // namespace

WalkReport searchForEnvironments(const Machine& machine, const QStringList& addedRoots,
                                 const WalkLimits& limits, const std::atomic_bool& cancelled,
                                 const SearchListener& listener) {
    constexpr int foldersPerReport = 500;
    const Disk& disk = machine.disk();
    int visited = 0;
    const auto visit = [&](const QString& folder, std::vector<DirEntry>& entries) {
        if (listener.reached && visited++ % foldersPerReport == 0)
            listener.reached(folder);
        const bool isLikely = looksLikeEnvironment(entries);
        const bool isFound = isLikely && isEnvironment(disk, folder);
        const bool isCondaRoot = isLikely && disk.isFolder(ospath::child(folder, "conda-meta"));
        if (isFound)
            listener.found(folder);
        std::erase_if(entries, [&](const DirEntry& entry) {
            return (!entry.isFolder && !entry.isLink) || holdsNoEnvironment(folder, entry.name) ||
                   ((isFound || isCondaRoot) && isPartOfEnvironment(entry.name));
        });
    };
    QStringList roots = addedRoots + QStringList{machine.variable("USERPROFILE")} + disk.fixedDrives();
    // What the Store's Python writes below AppData lands here, venvs included.
    for (const QString& family :
         disk.folders(machine.below("LOCALAPPDATA", "Packages"), u"PythonSoftwareFoundation.Python.*"))
        roots << disk.folder(ospath::join(family, R"(LocalCache\Local)"))
              << disk.folder(ospath::join(family, R"(LocalCache\Roaming)"));
    // Not all of /: the rest is the system's, or other computers' and, under WSL, Windows' drives.
    if (machine.os().isLinux())
        roots << "/opt" << "/srv" << "/usr/local" << "/app" << "/workspace" << "/workspaces";
    return walkFolders(disk, ospath::unique(roots), limits, cancelled, visit);
}

} // namespace envscope
