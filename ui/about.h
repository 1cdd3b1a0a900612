#pragma once

class QWidget;

namespace envscope::ui {

/// The version, and the licences of what is built in.
void showAbout(QWidget* parent);

} // namespace envscope::ui
