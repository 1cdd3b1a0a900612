#pragma once

#include "core/model/journal_entry.h"
#include "ui/session.h"

class QWidget;

/// Each opens a dialog, and changes nothing until the user has seen what would change.
namespace envscope::ui {

class WorkDialog;

enum class Download { AfterAClick, AtOnce };

/// `request` is that of the scan which offered the fix.
void startFix(QWidget* parent, Session& session, const ScanRequest& request, const Fix& fix,
              Download download = Download::AfterAClick);
void startUndo(QWidget* parent, Session& session, const Entry& entry);
/// Offers to delete the files that were kept for a fix.
void startFreeing(QWidget* parent, Session& session, const Entry& entry, qint64 bytes);
/// For the end of a journey that has made this entry.
void offerUndo(WorkDialog* dialog, const Entry& entry);

void startRepair(QWidget* parent, Session& session, const Environment& environment);
void startGoingBack(QWidget* parent, Session& session, const Environment& good);
void startTrial(QWidget* parent, Session& session, const Environment& environment);

/// With the packages of `original`, if there is one.
void startCreation(QWidget* parent, Session& session, const QString& packages,
                   const std::optional<Environment>& original = {});

} // namespace envscope::ui
