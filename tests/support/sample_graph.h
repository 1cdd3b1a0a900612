#pragma once

#include "core/report/graph/dll_graph.h"

#include <random>

namespace envscope::test {

/// The same graph every time: a random tree, with two more imports per DLL of DLLs that came later.
inline DllGraph sampleGraph(size_t size) {
    std::mt19937 random(static_cast<unsigned>(size));
    DllGraph graph{.nodes = {{.name = "import sample"}}};
    for (size_t node = 1; node < size; ++node) {
        graph.nodes.push_back({.name = QString("library_%1.dll").arg(node), .origin = NodeOrigin::Package});
        graph.edges.push_back({random() % node, node});
        for (int extra = 0; extra < 2 && node + 1 < size; ++extra)
            graph.edges.push_back({node, node + 1 + random() % (size - node - 1)});
    }
    return graph;
}

} // namespace envscope::test
