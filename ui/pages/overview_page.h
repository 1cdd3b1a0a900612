#pragma once

#include "ui/session.h"
#include "ui/widgets/containers.h"

class QProgressBar;

namespace envscope::ui {

class Line;
class Paragraph;
class StatusMark;

/// The state of the machine in one sentence, then its environments and what is installed.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    explicit OverviewPage(Session& session);
    void setFilter(const QString& text);

signals:
    void environmentChosen(const QString& path);
    void addFolderWanted();
    void pasteWanted();

private:
    void refresh();
    void showHeadline(const Scan& scan);
    void showProgress(const QString& environment);
    void addEnvironments(const ScanPtr& scan, QVBoxLayout* content);
    void addMachineFindings(const Scan& scan, QVBoxLayout* content);
    QWidget* environmentCard(const EnvironmentReport& report);
    QWidget* adviceCard(const Scan& scan);

    Session& session_;
    StatusMark* mark_;
    Paragraph* headline_;
    Line* activity_;
    QProgressBar* bar_;
    QWidget* progress_;
    Sheet* sheet_;
    QString filter_;
};

/// Whether an environment's path, kind, imports, findings or users mention `text`.
bool matchesFilter(const EnvironmentReport& report, const QString& text);

} // namespace envscope::ui
