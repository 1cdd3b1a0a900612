#include "tests/support/window_driver.h"

#include "ui/widgets/text.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QTabBar>
#include <QTableView>
#include <QTest>

namespace envscope::test {
namespace {

constexpr int patienceMs = 30'000;

QString withoutMnemonic(QString caption) {
    return caption.remove(u'&');
}

QModelIndexList cellsOf(const QTableView& table) {
    QModelIndexList cells;
    for (int row = 0; row < table.model()->rowCount(); ++row) {
        for (int column = 0; column < table.model()->columnCount(); ++column)
            cells.append(table.model()->index(row, column));
    }
    return cells;
}

QString textOf(const QTableView& table) {
    QString text;
    for (const QModelIndex& cell : cellsOf(table))
        text += (cell.column() == 0 ? "\n" : " | ") + cell.data().toString();
    return text;
}

bool clickCell(const QList<QTableView*>& tables, const QString& caption) {
    for (const QTableView* table : tables) {
        for (const QModelIndex& cell : cellsOf(*table)) {
            if (cell.data() != caption)
                continue;
            QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(cell).center());
            QCoreApplication::processEvents();
            return true;
        }
    }
    return false;
}

} // namespace

WindowDriver::WindowDriver(const ui::MachineOpener& opener, const QString& settingsFile)
    : session_(opener, {}, settingsFile.isEmpty() ? settingsFolder_.filePath("settings.ini") : settingsFile),
      window_(session_) {
    window_.show();
    window_.activateWindow();
    if (!QTest::qWaitForWindowActive(&window_, patienceMs))
        qFatal("The window did not become active.");
}

WindowDriver::WindowDriver(const TestMachine& machine, const QString& settingsFile)
    : WindowDriver([folder = machine.folder()] { return openMachineFolder(folder); }, settingsFile) {}

bool WindowDriver::waitForScan() const {
    return QTest::qWaitFor([this] { return !session_.isScanning(); }, patienceMs);
}

bool WindowDriver::waitFor(const QString& words) const {
    const bool isShown = QTest::qWaitFor([&] { return text().contains(words); }, patienceMs);
    if (!isShown)
        qWarning("\"%s\" is not among:\n%s", qPrintable(words), qPrintable(text()));
    return isShown;
}

QString WindowDriver::text() const {
    QStringList lines;
    for (const QWidget* widget : visible<QWidget>()) {
        if (const auto* label = qobject_cast<const QLabel*>(widget))
            lines.append(label->text());
        else if (const auto* paragraph = qobject_cast<const ui::Paragraph*>(widget))
            lines.append(paragraph->text());
        else if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
            lines.append(withoutMnemonic(button->text()));
        else if (const auto* table = qobject_cast<const QTableView*>(widget))
            lines.append(textOf(*table));
    }
    return lines.join(u'\n');
}

bool WindowDriver::press(const QString& caption) const {
    QCoreApplication::processEvents();
    QList<QAbstractButton*> buttons = visible<QAbstractButton>();
    if (const QWidget* dialog = QApplication::activeModalWidget())
        buttons.removeIf([&](const QWidget* each) { return each->window() != dialog; });
    const auto button = std::ranges::find_if(buttons, [&](const QAbstractButton* each) {
        return withoutMnemonic(each->text()).startsWith(caption) || each->accessibleName() == caption;
    });
    if (button == buttons.end())
        return clickCell(visible<QTableView>(), caption);
    QTest::mouseClick(*button, Qt::LeftButton, {}, {10, (*button)->height() / 2});
    QCoreApplication::processEvents();
    return true;
}

bool WindowDriver::openTab(const QString& caption) const {
    for (QTabBar* bar : visible<QTabBar>()) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->isTabVisible(tab) && withoutMnemonic(bar->tabText(tab)) == caption) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
                QCoreApplication::processEvents();
                return true;
            }
        }
    }
    return false;
}

void WindowDriver::drop(const QString& localPath) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(localPath)});
    QDragEnterEvent enter({50, 50}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window_, &enter);
    QDropEvent release({50, 50}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    if (enter.isAccepted())
        QCoreApplication::sendEvent(&window_, &release);
}

} // namespace envscope::test
