#pragma once

#include "core/report/compatibility.h"
#include "core/report/graph/node_style.h"
#include "core/report/wording.h"

#include <QIcon>
#include <QWidget>

namespace envscope::ui {

Shade shadeOf(const QPalette& palette);
QColor colourOf(LinkStatus status, const QPalette& palette);
QColor textColour(bool isQuiet, const QPalette& palette);
QColor linkColour(const QPalette& palette);

using envscope::markOf;
LinkStatus markOf(NodeState state);

/// Each status has its own shape. It is painted when shown, so it is sharp at any scale and follows the
/// theme.
QIcon statusIcon(LinkStatus status);

class StatusMark : public QWidget {
public:
    /// `name` is what a screen reader says.
    StatusMark(LinkStatus status, int size, const QString& name);
    void setStatus(LinkStatus status, const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    LinkStatus status_;
};

} // namespace envscope::ui
