#pragma once

#include "ui/session.h"

#include <QMainWindow>

class QBoxLayout;
class QLineEdit;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace envscope::ui {

class EnvironmentPage;
class ExplainPage;
class Line;
class ReportMenu;

/// The pages, the ways between them, and what can be dropped on them. It scans as soon as it is made.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Session& session);

    /// A machine folder or a saved scan is opened, and a program or a project is checked. Any other folder is
    /// searched, and any other file is graphed.
    void openPath(const QString& localPath, bool checksProjects = true);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeNavigation();
    void makeMenus();
    void showWhoseScan();
    void showTab(int tab);
    void showEnvironmentPage();
    void openMachine(const MachineOpener& opener);
    void askForFolder();
    void markAsGood();
    void focusFilter();
    void explain(const QString& text);
    void tell(const QString& message);

    Session& session_;
    QTabBar* tabs_;
    QLineEdit* filter_;
    Line* machineName_;
    QStackedWidget* pages_;
    ExplainPage* explain_;
    EnvironmentPage* environment_;
    QPushButton* again_;
    /// A narrow window has the tools below the tabs.
    QBoxLayout* navigation_ = nullptr;
    QWidget* tools_ = nullptr;
    ReportMenu* reports_;
    Job opening_;
};

/// The icon, and a style that can follow the system into the dark. Call it before making a window.
void prepareApplication();

} // namespace envscope::ui
