#include "core/repair/packages/reinstalling.h"

#include "core/base/input_error.h"
#include "core/inventory/environment_reader.h"
#include "core/python/name.h"
#include "core/repair/packages/swaps.h"

#include <algorithm>

namespace envscope {
namespace {

Environment readNow(const Workshop& workshop, const QString& path) {
    const std::unique_ptr<Machine> machine = workshop.open();
    if (!isEnvironment(machine->disk(), path) && !machine->disk().isFolder(path))
        throw InputError(Message::tr("The environment %1 is gone.").arg(as::path(path)));
    return readWholeEnvironment(*machine, Binaries(machine->disk()), path);
}

bool isCondas(const PackageVersions& package) {
    return package.before.contains(u'=') || package.after.contains(u'=');
}

/// The copy in the environment's own folder for choice; null if there is none.
const Package* installedAs(const Environment& environment, const PackageVersions& wanted) {
    const Package* found = nullptr;
    for (const Package& package : environment.packages) {
        const bool isKnown = versionOf(package) == wanted.before || versionOf(package) == wanted.after;
        const bool isOwn = package.isConda || package.metadata.startsWith(environment.sitePackages);
        if (normalName(package.name) == normalName(wanted.name) &&
            (isKnown || (isOwn && found == nullptr && package.isConda == isCondas(wanted))))
            found = &package;
    }
    return found;
}

void addRestoral(const PackageVersions& package, PackageChange& change) {
    if (isCondas(package)) {
        if (!change.conda)
            change.conda.emplace();
        CondaRequest& request = *change.conda;
        request.specs.append(package.name + u'=' + package.before);
        request.channels.append(package.source);
        return;
    }
    auto request = std::ranges::find(change.wheels, package.source, &WheelRequest::index);
    if (request == change.wheels.end())
        request =
            change.wheels.insert(request, {.mode = WheelRequest::Mode::Replace, .index = package.source});
    request->requirements.append(package.name + "==" + package.before);
}

} // namespace

void checkVersionsStand(const Workshop& workshop, const Entry& entry) {
    const Environment environment = readNow(workshop, entry.environment);
    for (const PackageVersions& package : entry.packages) {
        const Package* now = installedAs(environment, package);
        if (package.isAfterKnown && now != nullptr && versionOf(*now) != package.before &&
            versionOf(*now) != package.after)
            throw InputError(Message::tr("%1 has changed to %2 since the fix, so nothing was undone.")
                                 .arg(as::package(package.name), as::version(now->version)));
    }
}

std::optional<PackageChange> changeToUndo(const Workshop& workshop, const Entry& entry) {
    const Environment environment = readNow(workshop, entry.environment);
    PackageChange change{.environment = entry.environment, .choosesBuild = true, .leavesProject = true};
    for (const PackageVersions& package : entry.packages) {
        const Package* now = installedAs(environment, package);
        // Where the fix was cut short, what it did cannot be told from later work, and only a loss is made
        // good.
        if (now != nullptr && (!package.isAfterKnown || versionOf(*now) == package.before))
            continue;
        if (!package.before.isEmpty())
            addRestoral(package, change);
        else if (now != nullptr && package.name != u"pip")
            change.removals.push_back(*now);
    }
    if (change.conda)
        change.wheels.clear();
    if (!change.conda && change.wheels.empty() && change.removals.empty())
        return std::nullopt;
    return change;
}

} // namespace envscope
