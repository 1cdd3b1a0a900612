#pragma once

#include "core/report/change_wording.h"

/// What the window and the command line both say of a fix.
namespace envscope::wording {

std::vector<Section> sectionsOf(const Preview& preview);
std::vector<Section> sectionsOf(const Outcome& outcome, const Plan& plan);
/// What it changed, and what undo cannot bring back.
std::vector<Section> sectionsOf(const Entry& entry);
std::vector<Section> sectionsOf(const UndoPreview& preview);

/// What is asked before a fix's kept files are deleted.
QString askToFree(const Entry& entry, qint64 bytes);

/// Such as "3. Set msvcp140.dll aside (applied)".
QString describe(const Entry& entry);
/// What was done about a fix that had been cut short.
QString describeRecovery(const Entry& entry);

} // namespace envscope::wording
