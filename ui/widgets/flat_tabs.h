#pragma once

#include <QTabBar>
#include <QTabWidget>

namespace envscope::ui {

/// Tabs as Windows 11 shows navigation: plain words, with a bar under the current one.
class FlatTabBar : public QTabBar {
public:
    FlatTabBar();

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override;
    void paintEvent(QPaintEvent* event) override;
};

class FlatTabs : public QTabWidget {
public:
    FlatTabs();

protected:
    /// The style would draw the base of its own kind of tab.
    void paintEvent(QPaintEvent* /*event*/) override {}
};

} // namespace envscope::ui
