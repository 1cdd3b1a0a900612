#include "core/report/graph/layers.h"

#include <algorithm>

namespace envscope {
namespace {

constexpr int sweeps = 12;

/// Each node's place in an order that every edge follows, but those that close a cycle.
std::vector<size_t> ranksOf(const DllGraph& graph) {
    const size_t count = graph.nodes.size();
    std::vector<std::vector<size_t>> unvisited(count);
    for (const GraphEdge& edge : graph.edges)
        unvisited[edge.from].push_back(edge.to);
    std::vector<size_t> ranks(count);
    std::vector<bool> seen(count);
    size_t next = count;
    for (size_t root = 0; root < count; ++root) {
        if (seen[root])
            continue;
        seen[root] = true;
        for (std::vector<size_t> stack{root}; !stack.empty();) {
            std::vector<size_t>& targets = unvisited[stack.back()];
            if (targets.empty()) {
                ranks[stack.back()] = --next;
                stack.pop_back();
                continue;
            }
            if (!seen[targets.back()])
                stack.push_back(targets.back());
            seen[targets.back()] = true;
            targets.pop_back();
        }
    }
    return ranks;
}

Layers assignLayers(const DllGraph& graph) {
    const std::vector<size_t> ranks = ranksOf(graph);
    const auto rankOf = [&](size_t node) { return ranks[node]; };
    std::vector<std::pair<size_t, size_t>> forward;
    forward.reserve(graph.edges.size());
    for (const GraphEdge& edge : graph.edges)
        forward.emplace_back(std::ranges::min(edge.from, edge.to, {}, rankOf),
                             std::ranges::max(edge.from, edge.to, {}, rankOf));

    Layers layers{.vertices = std::vector<Vertex>(graph.nodes.size())};
    std::vector<Vertex>& vertices = layers.vertices;
    auto byTail = forward;
    std::ranges::sort(byTail, {}, [&](const auto& edge) { return ranks[edge.first]; });
    for (const auto& [from, to] : byTail)
        vertices[to].layer = std::max(vertices[to].layer, vertices[from].layer + 1);

    for (const auto& [from, to] : forward) {
        std::vector<size_t>& route = layers.routes.emplace_back(1, from);
        for (size_t layer = vertices[from].layer + 1; layer < vertices[to].layer; ++layer) {
            route.push_back(vertices.size());
            vertices.push_back({layer});
        }
        route.push_back(to);
        for (size_t step = 1; step < route.size(); ++step) {
            vertices[route[step - 1]].after.push_back(route[step]);
            vertices[route[step]].before.push_back(route[step - 1]);
        }
    }
    for (size_t vertex = 0; vertex < vertices.size(); ++vertex) {
        layers.order.resize(std::max(layers.order.size(), vertices[vertex].layer + 1));
        layers.order[vertices[vertex].layer].push_back(vertex);
    }
    return layers;
}

/// Counts inversions between each two layers with a Fenwick tree.
qint64 countCrossings(const Layers& layers, const std::vector<size_t>& place) {
    qint64 crossings = 0;
    for (size_t layer = 0; layer + 1 < layers.order.size(); ++layer) {
        std::vector<qint64> tree(layers.order[layer + 1].size() + 1);
        qint64 drawn = 0;
        for (const size_t vertex : layers.order[layer]) {
            const std::vector<size_t>& heads = layers.vertices[vertex].after;
            for (const size_t head : heads) {
                crossings += drawn;
                for (size_t i = place[head] + 1; i > 0; i &= i - 1)
                    crossings -= tree[i];
            }
            for (const size_t head : heads) {
                for (size_t i = place[head] + 1; i < tree.size(); i += i & (~i + 1))
                    ++tree[i];
            }
            drawn += std::ssize(heads);
        }
    }
    return crossings;
}

void sortLayer(Layers& layers, std::vector<size_t>& layer, bool looksBack, std::vector<size_t>& place) {
    std::vector<std::pair<double, size_t>> centres;
    for (const size_t vertex : layer) {
        const std::vector<size_t>& neighbours =
            looksBack ? layers.vertices[vertex].before : layers.vertices[vertex].after;
        size_t sum = 0;
        for (const size_t neighbour : neighbours)
            sum += place[neighbour];
        if (!neighbours.empty())
            centres.emplace_back(static_cast<double>(sum) / static_cast<double>(neighbours.size()), vertex);
    }
    std::ranges::stable_sort(centres, {}, &std::pair<double, size_t>::first);
    // A vertex with no neighbour on that side keeps its place.
    auto next = centres.begin();
    for (size_t i = 0; i < layer.size(); ++i) {
        const Vertex& old = layers.vertices[layer[i]];
        if (!(looksBack ? old.before : old.after).empty())
            layer[i] = (next++)->second;
        place[layer[i]] = i;
    }
}

} // namespace

Layers arrangeInLayers(const DllGraph& graph) {
    Layers layers = assignLayers(graph);
    std::vector<size_t> place(layers.vertices.size());
    for (const std::vector<size_t>& layer : layers.order) {
        for (size_t i = 0; i < layer.size(); ++i)
            place[layer[i]] = i;
    }

    auto best = layers.order;
    layers.crossings = countCrossings(layers, place);
    for (int sweep = 0; sweep < sweeps && layers.crossings > 0; ++sweep) {
        const bool rightwards = sweep % 2 == 0;
        for (size_t i = 0; i < layers.order.size(); ++i)
            sortLayer(layers, layers.order[rightwards ? i : layers.order.size() - 1 - i], rightwards, place);
        if (const qint64 crossings = countCrossings(layers, place); crossings < layers.crossings) {
            layers.crossings = crossings;
            best = layers.order;
        }
    }
    layers.order = best;
    return layers;
}

} // namespace envscope
