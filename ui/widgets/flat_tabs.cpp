#include "ui/widgets/flat_tabs.h"

#include "ui/widgets/status_icon.h"

#include <QBoxLayout>
#include <QPainter>

namespace envscope::ui {

FlatTabBar::FlatTabBar() {
    setDrawBase(false);
    setExpanding(false);
    setUsesScrollButtons(false);
}

QSize FlatTabBar::tabSizeHint(int index) const {
    return fontMetrics().size(Qt::TextShowMnemonic, tabText(index)).grownBy({13, 8, 13, 9});
}

QSize FlatTabBar::minimumTabSizeHint(int index) const {
    return tabSizeHint(index).shrunkBy({8, 0, 8, 0});
}

void FlatTabBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool usesKeyboard = window()->testAttribute(Qt::WA_KeyboardFocusChange);
    for (int index = 0; index < count(); ++index) {
        if (!isTabVisible(index))
            continue;
        const QRectF box = tabRect(index);
        const bool isCurrent = index == currentIndex();
        painter.setPen(textColour(!isCurrent, palette()));
        painter.setBrush(Qt::NoBrush);
        painter.drawText(box, Qt::AlignCenter | (usesKeyboard ? Qt::TextShowMnemonic : Qt::TextHideMnemonic),
                         tabText(index));
        if (!isCurrent)
            continue;
        if (hasFocus() && usesKeyboard)
            painter.drawRoundedRect(box.adjusted(1.5, 1.5, -1.5, -1.5), 4, 4);
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().color(QPalette::Active, QPalette::Highlight));
        painter.drawRoundedRect(QRectF(box.left() + 12, box.bottom() - 5, box.width() - 24, 3), 1.5, 1.5);
    }
}

FlatTabs::FlatTabs() {
    setTabBar(new FlatTabBar);
    setDocumentMode(true);
    tabBar()->setDrawBase(false);
    tabBar()->setExpanding(false);
    // Lines the first word up with the page's margin.
    auto* indent = new QWidget;
    indent->setLayout(new QHBoxLayout);
    indent->layout()->setContentsMargins(8, 1, 0, 0);
    setCornerWidget(indent, Qt::TopLeftCorner);
}

} // namespace envscope::ui
