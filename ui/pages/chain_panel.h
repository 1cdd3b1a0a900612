#pragma once

#include "core/report/compatibility.h"

class QWidget;

namespace envscope::ui {

/// One tile for each link, from the card to the companions.
QWidget* chainPanel(const Chain& chain);
/// All that is known of a link, for tool tips and screen readers.
QString describe(const Link& link);

} // namespace envscope::ui
