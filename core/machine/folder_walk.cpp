#include "core/machine/folder_walk.h"

#include "core/base/ospath.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <deque>
#include <map>

namespace envscope {
namespace {

struct Pending {
    QString path;
    QString localPath;
    int depth = 0;
};

class Walk {
public:
    Walk(const Disk& disk, const WalkLimits& limits, const FolderVisitor& visit)
        : disk_(disk), limits_(limits), visit_(visit) {}

    WalkReport run(const QStringList& roots, const std::atomic_bool& cancelled) {
        report_.depthLimit = limits_.depth;
        for (const QString& root : roots)
            addRoot(root);

        const QDeadlineTimer deadline(limits_.time);
        while (!folders_.empty() || !links_.empty()) {
            std::deque<Pending>& queue = folders_.empty() ? links_ : folders_;
            const Pending next = queue.front();
            queue.pop_front();
            if (cancelled)
                stop(StopReason::Cancelled, next.path);
            else if (report_.foldersListed >= limits_.folders)
                stop(StopReason::FolderLimit, next.path);
            else if (deadline.hasExpired())
                stop(StopReason::TimeLimit, next.path);
            else
                enter(next);
        }
        return report_;
    }

private:
    void addRoot(const QString& root) {
        const IoResult<Disk::Node> node = disk_.locate(root);
        if (!node.value) {
            fail(node.error, root);
            return;
        }
        report_.roots.append(node.value->path);
        for (const QString& localPath : node.value->localPaths)
            folders_.push_back({node.value->path, localPath, 0});
    }

    void enter(const Pending& folder) {
        IoResult<Listing> listing = disk_.fileSystem().list(folder.localPath);
        if (!listing.value) {
            fail(listing.error, folder.path);
            return;
        }
        if (listing.value->id) {
            const auto [first, isNew] = visited_.try_emplace(*listing.value->id, folder.path);
            if (ospath::isInside(folder.path, first->second))
                fail({IoFault::LinkLoop}, folder.path);
            if (!isNew)
                return;
        }
        ++report_.foldersListed;

        std::vector<DirEntry>& entries = listing.value->entries;
        visit_(folder.path, entries);
        std::erase_if(entries, [](const DirEntry& e) { return e.isProtected || (!e.isFolder && !e.isLink); });
        std::ranges::sort(entries, ospath::listsBefore, &DirEntry::name);
        for (const DirEntry& entry : entries)
            queue(folder, entry);
    }

    void queue(const Pending& parent, const DirEntry& entry) {
        Pending next{ospath::child(parent.path, entry.name), parent.localPath + u'/' + entry.name,
                     parent.depth + 1};
        IoResult<DirEntry> target{entry};
        if (entry.isLink && disk_.os().isLinux()) {
            // The local system would follow it out of a machine folder, or onto a mount that does not answer.
            const IoResult<Disk::Node> node = disk_.locate(next.path);
            target = {.error = node.error};
            if (node.value) {
                target.value = node.value->entry;
                next.localPath = node.value->localPaths.first();
            }
        } else if (entry.isLink) {
            target = disk_.fileSystem().lookup(parent.localPath, entry.name);
        }
        if (!target.value)
            fail(target.error, next.path);
        else if (!target.value->isFolder)
            return;
        else if (target.value->isPlaceholder)
            fail({IoFault::Placeholder}, next.path);
        else if (next.depth > limits_.depth)
            stop(StopReason::Depth, next.path);
        else if (entry.isLink)
            links_.push_back(std::move(next));
        else
            folders_.push_back(std::move(next));
    }

    void fail(const IoError& error, const QString& path) {
        static const std::map<IoFault, StopReason> reasons{{IoFault::Unreadable, StopReason::Unreadable},
                                                           {IoFault::LinkLoop, StopReason::LinkLoop},
                                                           {IoFault::Network, StopReason::Network},
                                                           {IoFault::Placeholder, StopReason::Placeholder}};
        if (error.fault != IoFault::Absent && stop(reasons.at(error.fault), path))
            disk_.notices().add(path, error.describe());
    }

    /// False once there are too many such places to name.
    bool stop(StopReason reason, const QString& path) {
        auto known = std::ranges::find(report_.stops, reason, &WalkStop::reason);
        if (known == report_.stops.end())
            known = report_.stops.insert(known, WalkStop{reason});
        WalkStop& stop = *known;
        if (++stop.count > WalkStop::maxExamples)
            return false;
        stop.examples.append(path);
        return true;
    }

    const Disk& disk_;
    const WalkLimits& limits_;
    const FolderVisitor& visit_;
    std::deque<Pending> folders_;
    std::deque<Pending> links_;
    std::map<FileId, QString> visited_;
    WalkReport report_;
};

} // namespace

WalkReport walkFolders(const Disk& disk, const QStringList& roots, const WalkLimits& limits,
                       const std::atomic_bool& cancelled, const FolderVisitor& visit) {
    return Walk(disk, limits, visit).run(roots, cancelled);
}

} // namespace envscope
