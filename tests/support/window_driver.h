#pragma once

#include "tests/support/test_machine.h"
#include "ui/main_window.h"

class QAbstractButton;

namespace envscope::test {

/// A real window, used as a person would: by the words on it.
class WindowDriver {
public:
    explicit WindowDriver(const ui::MachineOpener& opener, const QString& settingsFile = {});
    explicit WindowDriver(const TestMachine& machine, const QString& settingsFile = {});

    ui::MainWindow& window() { return window_; }
    ui::Session& session() { return session_; }

    bool waitForScan() const;
    /// Waits until some visible text contains `words`.
    bool waitFor(const QString& words) const;
    /// Every visible label, paragraph, button and row of a table, one per line.
    QString text() const;
    /// Clicks the first visible button or check box whose caption starts so, or else the cell that says so.
    bool press(const QString& caption) const;
    bool openTab(const QString& caption) const;
    void drop(const QString& localPath);

    template <typename Widget>
    QList<Widget*> visible(const QString& objectName = {}) const {
        QList<Widget*> widgets = objectName.isEmpty() ? window_.findChildren<Widget*>()
                                                      : window_.findChildren<Widget*>(objectName);
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        return widgets;
    }

private:
    QTemporaryDir settingsFolder_;
    ui::Session session_;
    ui::MainWindow window_;
};

} // namespace envscope::test
