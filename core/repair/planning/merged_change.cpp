#include "core/repair/planning/merged_change.h"

#include <algorithm>

namespace envscope {
namespace {

using Mode = WheelRequest::Mode;

/// Of two requests that come to one package the first is staged, so the more particular go first.
int rankOf(const WheelRequest& request) {
    if (request.mode == Mode::Reinstall)
        return 2;
    return request.index.isEmpty() && !request.isAlone() ? 1 : 0;
}

void addRequest(const WheelRequest& request, std::vector<WheelRequest>& all) {
    const auto alike = std::ranges::find_if(all, [&](const WheelRequest& each) {
        return each.index == request.index &&
               (each.mode == request.mode || (!each.isAlone() && !request.isAlone()));
    });
    if (alike == all.end()) {
        all.push_back(request);
        return;
    }
    alike->requirements += request.requirements;
    alike->requirements.removeDuplicates();
    if (request.mode == Mode::Upgrade)
        alike->mode = Mode::Upgrade;
}

/// A later change was made for the environment as the earlier ones leave it.
void dropOverruled(const PackageChange& later, std::vector<WheelRequest>& earlier) {
    const QStringList named = namesIn(later);
    const QStringList removed = namesIn({.removals = later.removals});
    for (WheelRequest& request : earlier) {
        const bool givesWay = request.isAlone() || later.choosesBuild;
        request.requirements.removeIf(
            [&](const QString& text) { return (givesWay ? named : removed).contains(nameIn(text)); });
    }
    std::erase_if(earlier, [](const WheelRequest& request) { return request.requirements.isEmpty(); });
}

void addConda(const std::optional<CondaRequest>& more, std::optional<CondaRequest>& all) {
    if (!more)
        return;
    const CondaRequest& request = *more;
    if (!all) {
        all = request;
        return;
    }
    all->specs += request.specs;
    all->specs.removeDuplicates();
    all->channels += request.channels;
    all->mode = std::max(all->mode, request.mode);
}

} // namespace

PackageChange merged(const std::vector<PackageChange>& changes) {
    if (changes.size() == 1)
        return changes.front();
    PackageChange all;
    for (const PackageChange& change : changes) {
        all.environment = change.environment;
        dropOverruled(change, all.wheels);
        for (const WheelRequest& request : change.wheels)
            addRequest(request, all.wheels);
        addConda(change.conda, all.conda);
        std::ranges::copy(change.removals, std::back_inserter(all.removals));
        all.limits += change.limits;
        all.choosesBuild |= change.choosesBuild;
        all.leavesProject |= change.leavesProject;
        all.isForUserSite |= change.isForUserSite;
    }
    std::ranges::stable_sort(all.wheels, {}, rankOf);
    return all;
}

} // namespace envscope
