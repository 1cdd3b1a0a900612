#pragma once

#include "core/repair/packages/staged_change.h"

#include <QLockFile>

/// What applying and undoing share.
namespace envscope {

/// One EnvScope at a time may change a machine. Throws InputError.
std::unique_ptr<QLockFile> lockMachine(const Workshop& workshop);

/// Makes the steps that change files and variables, but not those that only watch a file.
void makeAll(const Workshop& workshop, std::vector<Step> steps, const Progress& progress);
std::vector<Step> reversalOf(const Entry& entry);

/// The steps that put a fix's watched files back. Those that the user has changed since go to `changed`.
std::vector<Step> reversalOfWatched(const Workshop& workshop, const Entry& entry, QStringList& changed);

/// Puts back all that stands of a fix, with no program and no network, and journals it as undone. `checked`
/// is how its package files go back, if the caller has just worked that out under the lock. If it is cut
/// short, calling it again completes it. Throws InputError, and the fix is then journalled as incomplete.
void finishUndo(const Workshop& workshop, Entry& entry, const std::optional<Reversal>& checked,
                const Progress& progress);

/// Journals and makes the steps that `entry` has, and then a staged change. If that fails, it is put back,
/// and InputError says so.
void commit(const Workshop& workshop, const StagedChange& staged, Entry& entry, const Progress& progress);

/// The same for any work that `entry` describes.
void commit(const Workshop& workshop, Entry& entry, const Progress& progress,
            const std::function<void()>& work);

/// Puts a fix back, and throws an InputError that gives `cause` and what became of the fix.
[[noreturn]] void abandon(const Workshop& workshop, Entry& entry, const Message& cause,
                          const Progress& progress);

/// The same for a fix that the journal has as applied.
[[noreturn]] void rollBack(const Workshop& workshop, Entry& entry, const Message& cause,
                           const Progress& progress);

/// Rolls back each fix, and finishes each undo, that was cut short. The machine must be locked.
std::vector<Entry> recoverWhileLocked(const Workshop& workshop, const Progress& progress);
std::vector<Entry> unfinishedFixes(const Workshop& workshop);

} // namespace envscope
