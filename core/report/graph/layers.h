#pragma once

#include "core/report/graph/dll_graph.h"

namespace envscope {

/// A node, or a bend of an edge that spans several layers.
struct Vertex {
    size_t layer = 0;
    /// Its neighbours in the previous and the next layer.
    std::vector<size_t> before;
    std::vector<size_t> after;
};

struct Layers {
    /// The graph's nodes first, then the bends.
    std::vector<Vertex> vertices;
    /// Each layer's vertices, from the top.
    std::vector<std::vector<size_t>> order;
    /// Each edge's vertices from left to right, which is backwards for one that closes a cycle.
    std::vector<std::vector<size_t>> routes;
    qint64 crossings = 0;
};

Layers arrangeInLayers(const DllGraph& graph);

} // namespace envscope
