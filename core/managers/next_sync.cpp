#include "core/managers/next_sync.h"

#include "core/managers/wheel_installer.h"
#include "core/python/name.h"

#include <QRegularExpression>

#include <algorithm>

namespace envscope {
namespace {

std::vector<SyncChange> askUv(const Desk& desk, const LockedProject& project) {
    const UvForecast forecast = parseUvForecast(
        desk.run(project.command({"sync"}, {"--dry-run", "--frozen", "--color", "never"})).errors);
    std::vector<SyncChange> changes;
    for (const ResolvedWheel& leaving : forecast.removals) {
        const auto next = std::ranges::find(forecast.installs, leaving.name, &ResolvedWheel::name);
        if (next == forecast.installs.end())
            changes.push_back({leaving.name, leaving.version, {}});
        else if (!next->version.isEmpty() && next->version != leaving.version)
            changes.push_back({leaving.name, leaving.version, next->version});
    }
    return changes;
}

std::vector<SyncChange> askPoetry(const Desk& desk, const LockedProject& project) {
    static const QRegularExpression line(
        R"((?:Removing|Updating|Downgrading) (\S+) \(([^\s)]+)[^)>]*(?:> ([^\s)]+)[^)]*)?\)\s*$)",
        QRegularExpression::MultilineOption);
    // Poetry 1 has no `sync`, and Poetry 2 still takes this spelling.
    const QString output =
        desk.run(project.command({"install"}, {"--sync", "--dry-run", "--no-root", "--no-ansi"})).output;
    std::vector<SyncChange> changes;
    for (const auto& match : line.globalMatch(output))
        changes.push_back({normalName(match.captured(1)), match.captured(2), match.captured(3)});
    return changes;
}

} // namespace

std::vector<SyncChange> askNextSync(const Desk& desk, const LockedProject& project) {
    switch (project.tool()) {
    case LockedProject::Tool::Uv: return askUv(desk, project);
    case LockedProject::Tool::Poetry: return askPoetry(desk, project);
    case LockedProject::Tool::Pixi: break;
    }
    return {};
}

} // namespace envscope
