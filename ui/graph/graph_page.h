#pragma once

#include "core/report/graph/layout.h"
#include "ui/session.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace envscope::ui {

class DetailsPane;
class GraphTree;
class GraphView;
class Line;

/// The graph or its tree, the controls above them, and the details of the selected DLL.
class GraphPage : public QWidget {
    Q_OBJECT

public:
    GraphPage();

    /// The graph is built only once the page shows.
    void setReport(const ScanPtr& scan, const EnvironmentReport& report, const MachineOpener& opener);
    /// Selects the first of these paths or names that is in the graph.
    void select(const QStringList& files);
    void focusSearch();
    /// SVG, PNG or DOT, by the file's extension. A worker writes it.
    void saveAs(const QString& file);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeControls();
    /// Takes the new report without moving the view, if its graph is the one that is showing.
    bool keepsGraph();
    void rebuild();
    void pick(size_t node);
    void findNext();
    void askWhereToSave();

    ScanPtr scan_;
    EnvironmentReport report_;
    MachineOpener opener_;
    DllGraph graph_;
    GraphLayout layout_;
    bool hasChosenView_ = false;
    bool isStale_ = false;
    std::optional<size_t> selected_;
    QString selectedName_;

    QLineEdit* search_;
    QCheckBox* onlyProblems_;
    QCheckBox* showSystem_;
    QCheckBox* asTree_;
    GraphView* view_;
    GraphTree* tree_;
    DetailsPane* details_;
    Line* status_;
    Job saving_;
};

} // namespace envscope::ui
