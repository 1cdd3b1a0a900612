#pragma once

#include "core/model/scan.h"

class QWidget;

/// How an environment's imports go, as the window says it where no finding speaks for them.
namespace envscope::ui {

/// For a heading: the count of many imports; of a few, the first that fails, or else the last.
QString outcomeOf(const EnvironmentReport& report);
/// For an environment with no import to tell of.
QString startupOf(const EnvironmentReport& report);
QWidget* outcomeCard(const EnvironmentReport& report);

} // namespace envscope::ui
