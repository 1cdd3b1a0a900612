#pragma once

#include "core/model/preview.h"
#include "core/repair/child_process.h"
#include "core/repair/journal.h"

namespace envscope {

/// Rehearses it, and changes nothing. Throws InputError if there is no such fix to undo.
UndoPreview previewUndo(const Workshop& workshop, int number, const Progress& progress = {});

/// Throws InputError, and changes nothing, if the preview refuses it or if it would overwrite something
/// newer.
Entry undoFix(const Workshop& workshop, const UndoPreview& preview, const Progress& progress = {});

} // namespace envscope
