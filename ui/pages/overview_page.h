#pragma once

#include "ui/session.h"
#include "ui/widgets/containers.h"

class QProgressBar;

namespace envscope::ui {

class EnvironmentTable;
class Line;
class Paragraph;
class StatusMark;

/// The state of the machine in one sentence, then a line for each environment, and what is installed.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    explicit OverviewPage(Session& session);
    void setFilter(const QString& text);

signals:
    void environmentChosen(const QString& path);
    void addFolderWanted();
    void pasteWanted();
    void markAsGoodWanted();

private:
    void refresh();
    void showHeadline(const Scan& scan);
    void showProgress(const QString& environment);
    void addSharedCauses(const Scan& scan, QVBoxLayout* content);
    void addMachineFindings(const Scan& scan, QVBoxLayout* content);
    QWidget* nextSteps(const Scan& scan);

    Session& session_;
    StatusMark* mark_;
    Paragraph* headline_;
    Line* activity_;
    QProgressBar* bar_;
    QWidget* progress_;
    /// What stands above the table, and below it.
    Slot* lead_;
    EnvironmentTable* table_;
    Line* noMatch_;
    Slot* rest_;
};

} // namespace envscope::ui
