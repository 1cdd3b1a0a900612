#include "ui/graph/graph_tree.h"

#include "ui/widgets/status_icon.h"

#include <QHeaderView>

#include <deque>

namespace envscope::ui {
namespace {

constexpr int nodeRole = Qt::UserRole;

QString describe(RequestKind kind) {
    switch (kind) {
    case RequestKind::RunTime: return GraphTree::tr("loaded by code");
    case RequestKind::Delayed: return GraphTree::tr("delay-loaded");
    case RequestKind::Forwarder: return GraphTree::tr("forwarded to");
    case RequestKind::Import: break;
    }
    return GraphTree::tr("imported");
}

QStandardItem* addRow(QStandardItem* parent, const DllGraph& graph, size_t index, const QString& how) {
    const GraphNode& node = graph.nodes[index];
    auto* name = new QStandardItem(statusIcon(markOf(node.state)), node.name);
    name->setData(QVariant::fromValue(index), nodeRole);
    name->setAccessibleText(QStringList{node.name, captionOf(node), how}.join(", "));
    parent->appendRow(
        {name, new QStandardItem(captionOf(node)), new QStandardItem(how), new QStandardItem(node.path)});
    return name;
}

} // namespace

GraphTree::GraphTree() : model_(new QStandardItemModel(this)) {
    model_->setHorizontalHeaderLabels({tr("File"), tr("State"), tr("How"), tr("Path")});
    setModel(model_);
    setAccessibleName(tr("DLL tree"));
    setEditTriggers(QAbstractItemView::NoEditTriggers);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    header()->resizeSection(0, fontMetrics().averageCharWidth() * 48);
    header()->resizeSection(1, fontMetrics().averageCharWidth() * 20);
    header()->resizeSection(2, fontMetrics().averageCharWidth() * 20);
}

void GraphTree::setGraph(const DllGraph& graph) {
    const QSignalBlocker quiet(this);
    model_->removeRows(0, model_->rowCount());
    firstItems_.assign(graph.nodes.size(), nullptr);
    std::vector<std::vector<const GraphEdge*>> edgesFrom(graph.nodes.size());
    for (const GraphEdge& edge : graph.edges)
        edgesFrom[edge.from].push_back(&edge);

    // Starts come first; any node still unplaced hangs below one that was folded away.
    for (size_t root = 0; root < graph.nodes.size(); ++root) {
        if (firstItems_[root] != nullptr)
            continue;
        firstItems_[root] = addRow(model_->invisibleRootItem(), graph, root, {});
        for (std::deque<size_t> pending{root}; !pending.empty(); pending.pop_front()) {
            for (const GraphEdge* edge : edgesFrom[pending.front()]) {
                QStandardItem* item = addRow(firstItems_[edge->from], graph, edge->to, describe(edge->kind));
                if (firstItems_[edge->to] == nullptr) {
                    firstItems_[edge->to] = item;
                    pending.push_back(edge->to);
                }
            }
        }
    }
    expandAll();
}

void GraphTree::select(size_t node) {
    const QSignalBlocker quiet(this);
    setCurrentIndex(firstItems_.at(node)->index());
}

void GraphTree::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    if (current.isValid())
        emit picked(current.siblingAtColumn(0).data(nodeRole).value<size_t>());
}

} // namespace envscope::ui
