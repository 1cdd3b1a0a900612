#pragma once

#include "core/model/fault.h"
#include "core/model/scan.h"

namespace envscope {

enum class NodeOrigin {
    /// The `import` statement itself, or the file that was dropped.
    Start,
    /// A Python file on the way from that to the fault.
    Code,
    /// In the environment's packages.
    Package,
    /// Elsewhere in the environment or its base.
    Python,
    System,
    Elsewhere,
    /// No file: it is missing, or is not needed yet.
    Nowhere,
};

enum class NodeState {
    Fine,
    /// Delay-loaded, or unreadable.
    NotChecked,
    /// It cannot load because something that it needs cannot.
    Blocked,
    AtFault,
};

struct GraphNode {
    QString name;
    QString path;
    NodeOrigin origin = NodeOrigin::Start;
    NodeState state = NodeState::Fine;
    /// The request that failed on it, or else the one that found it. Absent for a start, and for code.
    std::optional<RequestIndex> request;

    const QString& pathOrName() const { return path.isEmpty() ? name : path; }
};

struct GraphEdge {
    size_t from = 0;
    size_t to = 0;
    RequestKind kind = RequestKind::Import;
    bool leadsToFault = false;
};

struct DllGraph {
    /// The starts come first.
    std::vector<GraphNode> nodes;
    std::vector<GraphEdge> edges;
    /// Healthy system DLLs and API sets that were left out.
    int foldedCount = 0;
    /// It was too large to draw whole.
    bool isCut = false;

    bool hasFault() const;
};

struct GraphFilter {
    /// Windows' DLLs, API sets and the Visual C++ runtime, which nearly everything imports.
    bool showsSystem = false;
    bool onlyProblems = false;
};

DllGraph buildGraph(const EnvironmentReport& report, const GraphFilter& filter = {});

QString describe(NodeOrigin origin);
QString describe(NodeState state);
/// What a node's second line says: its origin if it is fine, and otherwise its state.
QString captionOf(const GraphNode& node);

} // namespace envscope
