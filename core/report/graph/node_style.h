#pragma once

#include "core/report/graph/dll_graph.h"

/// How a graph looks, for the window and the exports alike.
namespace envscope {

enum class Shade { Light, Dark };

/// Colours are 0xRRGGBB. Corners show a node's origin and the border its state, so colour is never alone.
struct NodeStyle {
    quint32 fill = 0;
    quint32 border = 0;
    quint32 text = 0;
    double borderWidth = 1;
    double cornerRadius = 0;
    bool isDashed = false;
};

struct EdgeStyle {
    quint32 colour = 0;
    double width = 1;
    /// Lengths of dash and gap in pixels; empty for a static import.
    QList<double> dashes;
};

NodeStyle styleOf(const GraphNode& node, Shade shade);
EdgeStyle styleOf(const GraphEdge& edge, Shade shade);
/// The name, with its middle left out if it would make its whole layer too wide.
QString shortName(const GraphNode& node);

} // namespace envscope
