#pragma once

#include "ui/session.h"

class QWidget;

namespace envscope::ui {

/// The driver, toolkits, cuDNN copies and runtimes, each with its place and the environments that use it.
QWidget* inventoryCards(const ScanPtr& scan);

} // namespace envscope::ui
