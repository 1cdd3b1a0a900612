#pragma once

#include "ui/session.h"

namespace envscope::ui {

/// Opens the file manager at a file of the scanned machine, once a worker has found where that is.
void showInFileManager(const MachineOpener& open, const QString& path);
void copyText(const QString& text);

} // namespace envscope::ui
