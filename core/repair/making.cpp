#include "core/repair/making.h"

#include "core/base/ospath.h"
#include "core/base/text.h"
#include "core/repair/elevation.h"
#include "core/repair/packages/install.h"

#include <QDir>

#include <algorithm>
#include <ranges>

namespace envscope {
namespace {

using State = Entry::State;

/// conda only ever appends to its history, so the fix's lines can be taken out from between others.
std::optional<QByteArray> withoutAppended(const Step& step, const std::optional<QByteArray>& now) {
    if (ospath::name(step.target) != u"history" || !now || !step.before || !step.after ||
        !step.after->startsWith(*step.before) || !now->startsWith(*step.after))
        return std::nullopt;
    return *step.before + now->mid(step.after->size());
}

void finishUndo(const Workshop& workshop, Entry& entry, const Progress& progress) {
    entry.state = State::Incomplete;
    try {
        if (!entry.needsReinstall()) {
            putBack(workshop, entry, Store::Match::Exact, progress);
            entry.state = State::Undone;
        }
    } catch (const InputError&) {
        Journal(workshop).write(entry);
        throw;
    }
    Journal(workshop).write(entry);
}

} // namespace

std::unique_ptr<QLockFile> lockMachine(const Workshop& workshop) {
    workshop.toolbox().makeFolder(workshop.localPath(workshop.ownFolder()));
    auto lock =
        std::make_unique<QLockFile>(workshop.localPath(ospath::child(workshop.ownFolder(), "fix.lock")));
    // conda can take an hour. A lock whose process is gone is stale all the same.
    lock->setStaleLockTime(0);
    if (!lock->tryLock())
        throw InputError(
            lock->error() == QLockFile::LockFailedError
                ? Text::tr("Another EnvScope is applying or undoing a fix. Try again when it is done.")
                : Text::tr("%1 could not be written.").arg(workshop.ownFolder()));
    return lock;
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
            throw InputError(Text::tr("It was cancelled."));
        workshop.make(step);
        if (step.kind == Step::Kind::Variable)
            workshop.toolbox().refreshVariable(step.target);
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

void putBack(const Workshop& workshop, const Entry& entry, Store::Match match, const Progress& progress) {
    makeAll(workshop, reversalOf(entry), progress);
    const Store store(workshop.toolbox(), entry.store);
    Reversal reversal;
    if (const std::optional<Exchange> exchange = entry.store.isEmpty() ? std::nullopt : store.recorded()) {
        reversal = store.reversalOf(*exchange, match);
        store.make(reversal, *exchange);
    }
    QStringList changed = reversal.changedSince.keys();
    for (const Step& step : reversalOfWatched(workshop, entry, changed))
        workshop.make(step);
    for (const QString& what : std::as_const(changed))
        progress.tell(Text::tr("%1 has changed in the meantime, so it was left as it is.").arg(what));
    // What could not go back stays in the store, where the history shows it.
    if (!entry.store.isEmpty() && reversal.changedSince.isEmpty())
        store.remove();
}

void settle(const Workshop& workshop, Entry& entry, const Progress& progress) {
    entry.state = State::Incomplete;
    try {
        // An installer cannot be taken back, and no program is run unasked.
        if (!entry.runsPrograms() || !entry.store.isEmpty()) {
            putBack(workshop, entry, Store::Match::Exact, {progress.say});
            entry.state = State::RolledBack;
        }
    } catch (const InputError& error) {
        progress.tell(Text::tr("It could not be taken back: %1").arg(error.message().text()));
    }
    try {
        Journal(workshop).write(entry);
    } catch (const InputError& error) {
        // The journal still says that it is under way, so the next start looks at it again.
        progress.tell(error.message().text());
    }
}

void abandon(const Workshop& workshop, Entry& entry, const QString& cause, const Progress& progress) {
    settle(workshop, entry, progress);
    throw InputError(cause + u' ' +
                     (entry.state == State::RolledBack
                          ? Text::tr("Nothing was changed.")
                          : Text::tr("Some of the fix may stand; undo takes it back.")));
}

void commit(const Workshop& workshop, const StagedChange& staged, Entry& entry, const Progress& progress) {
    checkStillFits(workshop, staged);
    entry.environment = staged.environment;
    entry.steps = staged.steps;
    entry.packages = staged.packages;
    entry.store = staged.staging->storeFor(entry.number);
    const Journal journal(workshop);
    journal.write(entry);
    try {
        installStaged(workshop, staged, entry, progress);
        entry.state = State::Applied;
        journal.write(entry);
    } catch (const InputError& error) {
        abandon(workshop, entry, error.message().text(), progress);
    }
}

std::vector<Entry> unfinishedFixes(const Workshop& workshop) {
    QStringList problems;
    std::vector<Entry> entries = Journal(workshop).read(problems);
    std::erase_if(entries, [](const Entry& entry) {
        return entry.state != State::Applying && entry.state != State::Undoing;
    });
    return entries;
}

std::vector<Entry> recoverWhileLocked(const Workshop& workshop, const Progress& progress) {
    std::vector<Entry> entries = unfinishedFixes(workshop);
    for (Entry& entry : entries) {
        if (entry.state == State::Applying)
            settle(workshop, entry, progress);
        else
            finishUndo(workshop, entry, progress);
    }
    return entries;
}

} // namespace envscope
