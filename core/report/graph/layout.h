#pragma once

#include "core/report/graph/dll_graph.h"

#include <QRectF>

namespace envscope {

/// Where a graph's parts go, in pixels for a 12-pixel font. Importers stand left of what they import.
struct GraphLayout {
    QSizeF size;
    /// By the graph's own numbering.
    std::vector<QRectF> nodes;
    /// From tail to head. Each two points are joined by a curve that leaves and arrives level.
    std::vector<std::vector<QPointF>> edges;
    qint64 crossings = 0;
};

/// A layered drawing: layers by longest path, order by barycentres, heights by least squares.
GraphLayout layOut(const DllGraph& graph);

/// The three corners of the arrowhead at the end of an edge.
std::vector<QPointF> arrowHeadOf(const std::vector<QPointF>& edge);

} // namespace envscope
