#pragma once

#include "ui/session.h"

#include <QWidget>

class QTabWidget;

namespace envscope::ui {

class GraphPage;
class ImportBar;
class Line;
class Sheet;
class StatusMark;

/// One environment: its chain and findings, its DLL graph, and its packages.
class EnvironmentPage : public QWidget {
    Q_OBJECT

public:
    explicit EnvironmentPage(Session& session);

    /// An environment of the session's scan. The page then follows that scan as it changes.
    void follow(const QString& path);
    /// The one environment of another scan, under a remark on how we came to it.
    void showAnswer(const ScanPtr& scan, const QString& remark);
    /// A report of `traceFile`, which has a graph and nothing else.
    void showFile(const EnvironmentReport& report, const QString& localPath);
    /// Moves the keyboard to the graph's search, if the graph is showing.
    bool focusSearch();
    /// The scan and the environment that a report of this page is about.
    std::pair<ScanPtr, QString> subject() const;

signals:
    void backWanted();

private:
    void refresh();
    void present(const ScanPtr& scan, const EnvironmentReport& report, const QString& remark);
    void forgetTrial();
    void showImport(size_t import);
    void tryImports(const QStringList& modules);
    void confirm();
    void startTrial(const std::function<Scan(const Job::Link&)>& work, const QString& remark);
    /// The request that gives what is showing.
    ScanRequest requestShown() const;
    void showDiagnosis(const Scan& scan, const EnvironmentReport& report, const QString& remark);
    void showPackages(const Environment& environment);

    Session& session_;
    /// Empty unless the page follows the session.
    QString followed_;
    std::optional<size_t> shownFindings_;
    /// What the page presents, of which it shows one import at a time.
    ScanPtr scan_;
    const EnvironmentReport* report_ = nullptr;
    QString remark_;
    /// An import order of the user's, or a real run, is showing, in place of the followed scan.
    bool showsTrial_ = false;
    Job trial_;
    ImportBar* imports_;
    StatusMark* mark_;
    Line* title_;
    Line* facts_;
    QTabWidget* tabs_;
    Sheet* diagnosis_;
    GraphPage* graph_;
    Sheet* packages_;
};

} // namespace envscope::ui
