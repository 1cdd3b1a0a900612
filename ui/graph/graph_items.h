#pragma once

#include "core/report/graph/layout.h"

#include <QGraphicsItem>

namespace envscope::ui {

QGraphicsItem* makeNodeItem(const GraphNode& node, const QRectF& box);
/// All the edges as one item: a large graph has tens of thousands of curves.
QGraphicsItem* makeEdgesItem(const DllGraph& graph, const GraphLayout& layout);

} // namespace envscope::ui
