#pragma once

#include "core/repair/child_process.h"
#include "core/repair/journal.h"

namespace envscope {

/// All that the user should know before a fix is undone.
struct UndoPreview {
    Entry entry;
    /// Why it cannot be put back; empty if it can.
    QString obstacle;
    /// What was installed after the fix and would stop working, as sentences.
    QStringList harm;
    /// What would be as broken as it was before the fix.
    QStringList relapses;
    /// The project's files that have been changed since, and so stay as they are.
    QStringList staying;

    /// Why it will not be undone; empty if it can be.
    QString refusal() const;
};

/// Rehearses it, and changes nothing. Throws InputError if there is no such fix to undo.
UndoPreview previewUndo(const Workshop& workshop, int number, const Progress& progress = {});

/// Throws InputError, and changes nothing, if the preview refuses it or if it would overwrite something
/// newer.
Entry undoFix(const Workshop& workshop, const UndoPreview& preview, const Progress& progress = {});

} // namespace envscope
