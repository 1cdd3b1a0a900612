#include "core/report/graph/layout.h"

#include "core/report/graph/layers.h"
#include "core/report/graph/node_style.h"

#include <algorithm>

namespace envscope {
namespace {

constexpr double nodeHeight = 42;
constexpr double nodeGap = 16;
constexpr double bendGap = 12;
constexpr double layerGap = 54;
constexpr double margin = 20;
constexpr int alignmentRounds = 8;

/// The core has no fonts, so this allows for wide ones; drawings elide what still does not fit.
double widthOf(const GraphNode& node) {
    double text = 0;
    for (const QChar character : shortName(node))
        text += character.unicode() < 0x2000 ? 7.3 : 12.5;
    return std::max(text, 6.2 * static_cast<double>(captionOf(node).size())) + 30;
}

/// The heights nearest to those wanted that keep their order and distances: pool adjacent violators.
std::vector<double> nearestInOrder(const std::vector<double>& wanted, const std::vector<double>& offsets) {
    struct Pool {
        double sum;
        size_t count;
        double mean() const { return sum / static_cast<double>(count); }
    };
    std::vector<Pool> pools;
    for (size_t i = 0; i < wanted.size(); ++i) {
        Pool pool{wanted[i] - offsets[i], 1};
        for (; !pools.empty() && pools.back().mean() > pool.mean(); pools.pop_back())
            pool = {pool.sum + pools.back().sum, pool.count + pools.back().count};
        pools.push_back(pool);
    }
    std::vector<double> heights;
    for (const Pool& pool : pools) {
        for (size_t i = 0; i < pool.count; ++i)
            heights.push_back(pool.mean() + offsets[heights.size()]);
    }
    return heights;
}

void alignLayer(const Layers& layers, const std::vector<size_t>& layer, size_t nodeCount,
                std::vector<double>& y) {
    std::vector<double> wanted;
    std::vector<double> offsets;
    double bottom = 0;
    for (const size_t vertex : layer) {
        const double room = vertex < nodeCount ? nodeHeight + nodeGap : bendGap;
        offsets.push_back(bottom + room / 2);
        bottom += room;
        const Vertex& around = layers.vertices[vertex];
        double sum = 0;
        for (const std::vector<size_t>* side : {&around.before, &around.after}) {
            for (const size_t neighbour : *side)
                sum += y[neighbour];
        }
        const size_t degree = around.before.size() + around.after.size();
        wanted.push_back(degree == 0 ? y[vertex] : sum / static_cast<double>(degree));
    }
    const std::vector<double> heights = nearestInOrder(wanted, offsets);
    for (size_t i = 0; i < layer.size(); ++i)
        y[layer[i]] = heights[i];
}

std::vector<double> centreHeights(const Layers& layers, size_t nodeCount) {
    std::vector<double> y(layers.vertices.size());
    for (int round = 0; round < alignmentRounds; ++round) {
        for (size_t i = 0; i < layers.order.size(); ++i)
            alignLayer(layers, layers.order[round % 2 == 0 ? i : layers.order.size() - 1 - i], nodeCount, y);
    }
    const double top = *std::ranges::min_element(y) - nodeHeight / 2 - margin;
    for (double& height : y)
        height -= top;
    return y;
}

} // namespace

GraphLayout layOut(const DllGraph& graph) {
    if (graph.nodes.empty())
        return {};
    const Layers layers = arrangeInLayers(graph);
    const std::vector<double> y = centreHeights(layers, graph.nodes.size());

    std::vector<double> widths(layers.order.size());
    for (size_t node = 0; node < graph.nodes.size(); ++node)
        widths[layers.vertices[node].layer] =
            std::max(widths[layers.vertices[node].layer], widthOf(graph.nodes[node]));
    std::vector<double> lefts{margin};
    for (const double width : widths)
        lefts.push_back(lefts.back() + width + layerGap);

    GraphLayout layout{
        .size = {lefts.back() - layerGap + margin, *std::ranges::max_element(y) + nodeHeight / 2 + margin},
        .crossings = layers.crossings};
    for (size_t node = 0; node < graph.nodes.size(); ++node) {
        const size_t layer = layers.vertices[node].layer;
        layout.nodes.emplace_back(lefts[layer], y[node] - nodeHeight / 2, widths[layer], nodeHeight);
    }
    for (size_t edge = 0; edge < graph.edges.size(); ++edge) {
        const std::vector<size_t>& route = layers.routes[edge];
        std::vector<QPointF>& points = layout.edges.emplace_back();
        for (const size_t vertex : route) {
            const size_t layer = layers.vertices[vertex].layer;
            if (vertex != route.front())
                points.emplace_back(lefts[layer], y[vertex]);
            if (vertex != route.back())
                points.emplace_back(lefts[layer] + widths[layer], y[vertex]);
        }
        if (route.front() != graph.edges[edge].from)
            std::ranges::reverse(points);
    }
    return layout;
}

std::vector<QPointF> arrowHeadOf(const std::vector<QPointF>& edge) {
    const QPointF tip = edge.back();
    const double back = tip.x() > edge.front().x() ? -8 : 8;
    return {tip, tip + QPointF(back, -4), tip + QPointF(back, 4)};
}

} // namespace envscope
