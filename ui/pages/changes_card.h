#pragma once

#include "ui/session.h"

class QWidget;

namespace envscope::ui {

/// What has changed in an environment since it was known to be good, and the way back. Null if it never was.
/// The dialog belongs to `owner`.
QWidget* changesCard(QWidget* owner, Session& session, const ScanPtr& scan, const QString& environment);

} // namespace envscope::ui
