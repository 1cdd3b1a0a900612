#pragma once

#include "core/report/graph/layout.h"
#include "core/report/graph/node_style.h"

class QPainter;

/// A graph's parts, for the window and the PDF alike.
namespace envscope::ui {

void paintNodeBox(QPainter& painter, const NodeStyle& style, const QRectF& box);
void paintNodeText(QPainter& painter, const NodeStyle& style, const GraphNode& node, const QRectF& box);
/// Only the parts of it that touch `exposed`.
void paintEdge(QPainter& painter, const EdgeStyle& style, const std::vector<QPointF>& points,
               const QRectF& exposed);

} // namespace envscope::ui
