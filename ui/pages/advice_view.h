#pragma once

#include "ui/session.h"

class QWidget;

namespace envscope::ui {

/// The builds that suit the session's machine, each with its commands. Their dialogs belong to `owner`.
QWidget* adviceView(QWidget* owner, Session& session);
void showAdvice(QWidget* parent, Session& session);

} // namespace envscope::ui
