#include "core/repair/making.h"

#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/repair/elevation.h"
#include "core/repair/lock_file.h"
#include "core/repair/packages/install.h"

#include <algorithm>
#include <ranges>

namespace envscope {
namespace {

using State = Entry::State;

/// From a file that only grows, the fix's lines can be taken out from between others.
std::optional<QByteArray> withoutAppended(const Step& step, const std::optional<QByteArray>& now) {
    if (!step.isAppendOnly() || !now || !step.before || !step.after ||
        !step.after->startsWith(*step.before) || !now->startsWith(*step.after))
        return std::nullopt;
    return *step.before + now->mid(step.after->size());
}

/// Only the very files that the fix brought are taken away. Nothing if it touched none.
std::optional<Reversal> exactReversalOf(const Workshop& workshop, const Entry& entry) {
    if (entry.store.isEmpty())
        return std::nullopt;
    const Store store(workshop.toolbox(), entry.store);
    const std::optional<Exchange> exchange = store.recorded();
    if (!exchange)
        return std::nullopt;
    return store.reversalOf(*exchange, Store::Match::Exact);
}

/// Leaves later work alone. `reversal` is worked out here unless the caller has done so.
void putBack(const Workshop& workshop, const Entry& entry, std::optional<Reversal> reversal,
             const Progress& progress) {
    makeAll(workshop, reversalOf(entry), progress);
    if (!reversal)
        reversal = exactReversalOf(workshop, entry);
    const Store store(workshop.toolbox(), entry.store);
    QStringList packages;
    if (reversal) {
        store.make(*reversal);
        packages = reversal->changedSince.keys();
    }
    QStringList files;
    for (const Step& step : reversalOfWatched(workshop, entry, files))
        workshop.make(step);
    for (const QString& package : std::as_const(packages))
        progress.tell(leftAsItIs(as::package(package)));
    for (const QString& file : std::as_const(files))
        progress.tell(leftAsItIs(as::path(file)));
    // What could not go back stays in the store, where the history shows it.
    if (!entry.store.isEmpty() && packages.isEmpty())
        store.remove();
}

/// For a fix that failed or was cut short: puts it back, and says in the journal how that went.
void settle(const Workshop& workshop, Entry& entry, const Progress& progress) {
    entry.state = State::Incomplete;
    try {
        // An installer cannot be taken back, and no program is run unasked.
        if (!entry.runsPrograms() || !entry.store.isEmpty()) {
            putBack(workshop, entry, std::nullopt, {progress.say});
            entry.state = State::RolledBack;
        }
    } catch (const InputError& error) {
        progress.tell(Message::tr("It could not be taken back: %1").arg(error.message()));
    }
    try {
        Journal(workshop).write(entry);
    } catch (const InputError& error) {
        // The journal still says that it is under way, so the next start looks at it again.
        progress.tell(error.message());
    }
}

void recover(const Workshop& workshop, Entry& entry, const Progress& progress) {
    if (entry.state == State::Applying) {
        settle(workshop, entry, progress);
    } else if (entry.needsReinstall()) {
        // No program is run unasked.
        entry.state = State::Incomplete;
        Journal(workshop).write(entry);
    } else {
        finishUndo(workshop, entry, std::nullopt, progress);
    }
}

} // namespace

std::unique_ptr<QLockFile> lockMachine(const Workshop& workshop) {
    workshop.toolbox().makeFolder(workshop.localPath(workshop.ownFolder()));
    const QString file = workshop.localPath(ospath::child(workshop.ownFolder(), "fix.lock"));
    QLockFile::LockError error = QLockFile::NoError;
    if (std::unique_ptr<QLockFile> lock = tryLock(file, &error))
        return lock;
    if (error == QLockFile::LockFailedError)
        throw InputError(
            Message::tr("Another EnvScope is applying or undoing a fix. Try again when it is done."));
    throw InputError(Message::tr("%1 could not be written.").arg(as::path(workshop.ownFolder())));
}

/// Those that need an administrator come first, so that a refused prompt leaves all as it was.
void makeAll(const Workshop& workshop, std::vector<Step> steps, const Progress& progress) {
    std::erase_if(steps, [](const Step& step) { return step.kind == Step::Kind::Run || step.isWatched; });
    std::vector<Step> elevated;
    for (const Step& step : steps) {
        workshop.checkUnchanged(step);
        if (step.needsAdministrator && workshop.isLive() && !workshop.isMade(step))
            elevated.push_back(step);
    }
    if (!elevated.empty())
        makeAsAdministrator(workshop, elevated);
    for (const Step& step : steps) {
        if (progress.isCancelled())
            throw InputError(Message::tr("It was cancelled."));
        workshop.make(step);
    }
}

std::vector<Step> reversalOf(const Entry& entry) {
    std::vector<Step> steps;
    for (const Step& step : entry.steps | std::views::reverse) {
        if (!step.isWatched)
            steps.push_back(step.reversed());
    }
    return steps;
}

std::vector<Step> reversalOfWatched(const Workshop& workshop, const Entry& entry, QStringList& changed) {
    std::vector<Step> steps;
    for (const Step& step : entry.steps) {
        if (!step.isWatched || step.before == step.after)
            continue;
        const std::optional<QByteArray> now = workshop.read(step.target);
        Step back = step.reversed();
        if (const std::optional<QByteArray> rest = withoutAppended(step, now)) {
            back.before = now;
            back.after = rest;
        } else if (now != step.before && now != step.after) {
            changed.append(step.target);
        }
        steps.push_back(back);
    }
    // A manifest and its lock file must agree, so they stay or go back together.
    std::erase_if(steps, [&](const Step& step) {
        return std::ranges::any_of(changed, [&](const QString& file) {
            return ospath::parent(file) == ospath::parent(step.target);
        });
    });
    return steps;
}

void finishUndo(const Workshop& workshop, Entry& entry, const std::optional<Reversal>& checked,
                const Progress& progress) {
    const Journal journal(workshop);
    try {
        putBack(workshop, entry, checked, progress);
    } catch (const InputError&) {
        entry.state = State::Incomplete;
        journal.write(entry);
        throw;
    }
    entry.state = State::Undone;
    journal.write(entry);
}

void abandon(const Workshop& workshop, Entry& entry, const Message& cause, const Progress& progress) {
    settle(workshop, entry, progress);
    if (entry.state == State::RolledBack)
        throw InputError(cause + Message::tr("Nothing was changed."));
    throw InputError(cause + Message::tr("Some of the fix may stand; undo takes it back."));
}

void rollBack(const Workshop& workshop, Entry& entry, const Message& cause, const Progress& progress) {
    // So that a kill from here on is rolled back too.
    entry.state = State::Applying;
    Journal(workshop).write(entry);
    abandon(workshop, entry, cause, progress);
}

void commit(const Workshop& workshop, const StagedChange& staged, Entry& entry, const Progress& progress) {
    checkStillFits(workshop, staged);
    entry.environment = staged.environment;
    const std::vector<Step> first = entry.steps;
    std::ranges::copy(staged.plan.steps, std::back_inserter(entry.steps));
    entry.packages = staged.plan.packages;
    entry.store = staged.staging->storeFor(entry.number);
    commit(workshop, entry, progress, [&] {
        makeAll(workshop, first, progress);
        installStaged(workshop, staged, entry, progress);
    });
}

void commit(const Workshop& workshop, Entry& entry, const Progress& progress,
            const std::function<void()>& work) {
    const Journal journal(workshop);
    journal.write(entry);
    try {
        progress.begin(Message::tr("Making the changes."));
        work();
        entry.state = State::Applied;
        journal.write(entry);
    } catch (const InputError& error) {
        abandon(workshop, entry, error.message(), progress);
    }
}

std::vector<Entry> unfinishedFixes(const Workshop& workshop) {
    Messages problems;
    std::vector<Entry> entries = Journal(workshop).read(problems);
    std::erase_if(entries, [](const Entry& entry) {
        return entry.state != State::Applying && entry.state != State::Undoing;
    });
    return entries;
}

std::vector<Entry> recoverWhileLocked(const Workshop& workshop, const Progress& progress) {
    std::vector<Entry> entries = unfinishedFixes(workshop);
    for (Entry& entry : entries)
        recover(workshop, entry, progress);
    return entries;
}

} // namespace envscope
