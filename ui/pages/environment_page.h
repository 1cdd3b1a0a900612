#pragma once

#include "ui/session.h"

#include <QWidget>

class QPushButton;
class QTabWidget;

namespace envscope::ui {

struct AnswerActions;
class GraphPage;
class ImportBar;
class ImportList;
class Line;
class PackageTable;
class Sheet;
class StatusMark;

/// One environment: its answers and findings, its DLL graph, its imports and its packages.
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
    /// Moves the keyboard to the one button, if there is one.
    void focusAnswer();
    /// Moves the keyboard to the search of the view that is showing, if it has one.
    bool focusSearch();
    /// The scan and the environment that a report of this page is about.
    std::pair<ScanPtr, QString> subject() const;

signals:
    void backWanted();

private:
    void refresh();
    void present(const ScanPtr& scan, const EnvironmentReport& report, const QString& remark);
    void forgetTrial();
    void showChosenImport();
    void showModule(const QString& module, QWidget* tab);
    void showInGraph(const Finding& finding);
    void showActivity();
    void tryImports(const QStringList& modules);
    void confirm();
    void startTrial(const std::function<Scan(const Job::Link&)>& work, const QString& remark);
    /// The request that gives what is showing.
    ScanRequest requestShown() const;
    void showDiagnosis(const Scan& scan, const EnvironmentReport& report, const QString& remark);
    AnswerActions answerActions();
    QWidget* makePackagesTab();

    Session& session_;
    /// Empty unless the page follows the session.
    QString followed_;
    /// The number of findings, and whether it was unfinished.
    std::optional<std::pair<size_t, bool>> shownState_;
    /// What the page presents, of which it shows one import at a time.
    ScanPtr scan_;
    const EnvironmentReport* report_ = nullptr;
    /// The module that is showing, if it is not prominent.
    QString otherModule_;
    bool showsAllImports_ = false;
    QString remark_;
    /// An import order of the user's, or a real run, is showing, in place of the followed scan.
    bool showsTrial_ = false;
    Job trial_;
    ImportBar* imports_;
    StatusMark* mark_;
    Line* title_;
    Line* facts_;
    Line* activity_;
    QTabWidget* tabs_;
    Sheet* diagnosis_;
    GraphPage* graph_;
    ImportList* list_;
    PackageTable* packages_;
    QWidget* packagesTab_;
    QPushButton* try_ = nullptr;
};

} // namespace envscope::ui
