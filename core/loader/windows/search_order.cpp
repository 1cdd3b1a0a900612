#include "core/loader/windows/search_order.h"

#include "core/base/ospath.h"

#include <algorithm>
#include <ranges>

namespace envscope {
namespace {

using Role = FolderRole;

struct Order {
    std::vector<SearchFolder> folders;

    void add(const QString& path, Role role, bool wanted = true) {
        const auto isSame = [&](const SearchFolder& folder) { return ospath::same(folder.path, path); };
        if (wanted && !path.isEmpty() && std::ranges::none_of(folders, isSame))
            folders.push_back({path, role});
    }

    void addCurrent(bool wanted) {
        if (wanted)
            folders.push_back({{}, Role::Current});
    }
};

Order beforeEveryFolder(const SearchState& state) {
    Order order;
    for (const QString& folder : state.assemblyFolders)
        order.add(folder, Role::Application);
    order.add(state.packageFolder, Role::Package);
    return order;
}

std::vector<SearchFolder> flaggedOrder(const SearchState& state, unsigned flags, const QString& fileFolder) {
    const auto has = [flags](unsigned flag) { return (flags & (flag | search::defaultDirs)) != 0; };
    Order order = beforeEveryFolder(state);
    order.add(fileFolder, Role::Own, (flags & search::dllLoadDir) != 0);
    order.add(state.applicationFolder, Role::Application, has(search::applicationDir));
    // Microsoft leaves this order open. Wine's conformance tests, and conda, rely on last added, first tried.
    for (const QString& folder : state.addedFolders | std::views::reverse)
        order.add(folder, Role::Added, has(search::userDirs));
    order.add(state.dllDirectory, Role::DllDirectory, has(search::userDirs));
    order.add(state.systemFolder, Role::System, has(search::system32));
    return order.folders;
}

std::vector<SearchFolder> classicOrder(const SearchState& state, const QString& alteredFolder) {
    Order order = beforeEveryFolder(state);
    order.add(alteredFolder, Role::Own);
    order.add(state.applicationFolder, Role::Application, alteredFolder.isEmpty());
    if (!state.packageFolder.isEmpty()) {
        order.add(state.systemFolder, Role::System);
        return order.folders;
    }
    order.add(state.dllDirectory, Role::DllDirectory);
    order.addCurrent(state.dllDirectory.isEmpty() && !state.usesSafeSearch);
    order.add(state.systemFolder, Role::System);
    order.add(ospath::child(state.windowsFolder, "System"), Role::Windows);
    order.add(state.windowsFolder, Role::Windows);
    order.addCurrent(state.dllDirectory.isEmpty() && state.usesSafeSearch);
    for (const QString& folder : state.path)
        order.add(folder, Role::Path);
    return order.folders;
}

} // namespace

std::vector<SearchFolder> searchOrder(const SearchState& state, unsigned flags, const QString& fileFolder) {
    if (flags >= search::dllLoadDir)
        return flaggedOrder(state, flags, fileFolder);
    if (flags == search::alteredPath && state.defaultFlags != search::standard)
        return flaggedOrder(state, state.defaultFlags | search::dllLoadDir, fileFolder);
    if (state.defaultFlags != search::standard)
        return flaggedOrder(state, state.defaultFlags, fileFolder);
    if (flags == search::alteredPath)
        return classicOrder(state, fileFolder);
    return classicOrder(state, {});
}

QStringList loaderPath(const QString& value) {
    QStringList entries = value.split(u';');
    entries.removeIf([](const QString& entry) { return entry.contains(u'"') || entry.startsWith(u' '); });
    return ospath::splitList(entries.join(u';'));
}

} // namespace envscope
