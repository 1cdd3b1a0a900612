#pragma once

#include "core/report/graph/dll_graph.h"

#include <QStandardItemModel>
#include <QTreeView>

namespace envscope::ui {

/// The graph for the keyboard and screen readers. A DLL's own imports are listed where it first appears.
class GraphTree : public QTreeView {
    Q_OBJECT

public:
    GraphTree();
    void setGraph(const DllGraph& graph);
    /// Without `picked`.
    void select(size_t node);

signals:
    void picked(size_t node);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    QStandardItemModel* model_;
    std::vector<QStandardItem*> firstItems_;
};

} // namespace envscope::ui
