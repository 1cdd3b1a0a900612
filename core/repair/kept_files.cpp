#include "core/repair/kept_files.h"

#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/repair/making.h"

#include <algorithm>

namespace envscope {
namespace {

/// The shelf of a fix that was undone may have been given to a later one.
QStringList shelved(const Workshop& workshop, const Entry& entry) {
    QStringList paths;
    const bool stands = entry.state == Entry::State::Applied || entry.state == Entry::State::Incomplete;
    for (const Step& step : entry.steps) {
        if (stands && !entry.isFreed && step.kind == Step::Kind::Move &&
            ospath::isInside(step.store, workshop.ownFolder()))
            paths.append(workshop.localPath(step.store));
    }
    return paths;
}

} // namespace

qint64 keptBytes(const Workshop& workshop, const Entry& entry) {
    qint64 bytes = 0;
    if (!entry.store.isEmpty())
        bytes = Store(workshop.toolbox(), entry.store).keptBytes();
    for (const QString& path : shelved(workshop, entry))
        bytes += tree::sizeOf(tree::filesAt(path));
    return bytes;
}

Entry freeKeptFiles(const Workshop& workshop, int number) {
    const auto lock = lockMachine(workshop);
    recoverWhileLocked(workshop, {});
    const Journal journal(workshop);
    Messages problems;
    std::vector<Entry> entries = journal.read(problems);
    const auto entry = std::ranges::find(entries, number, &Entry::number);
    if (entry == entries.end() || keptBytes(workshop, *entry) == 0)
        throw InputError(Message::tr("No files are kept for a fix %1.").arg(number));
    const QStringList paths = shelved(workshop, *entry);
    // First, so that no undo is ever tried with half the files.
    entry->isFreed = true;
    journal.write(*entry);
    for (const QString& path : paths)
        workshop.toolbox().remove(path);
    if (!entry->store.isEmpty())
        Store(workshop.toolbox(), entry->store).remove();
    return *entry;
}

} // namespace envscope
