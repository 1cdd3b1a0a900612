#include "core/report/graph/dll_graph.h"

#include "core/base/ospath.h"
#include "core/knowledge/runtimes.h"
#include "core/model/imports.h"
#include "core/report/text.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace envscope {
namespace {

constexpr size_t maxNodes = 600;
constexpr size_t maxEdges = 3000;

const QString& pathOrName(const Request& request) {
    return request.path.isEmpty() ? request.name : request.path;
}

QString startNameOf(const ImportResult& import) {
    if (import.recipe == u"file")
        return import.module;
    return "import " + import.module;
}

/// Of a long chain, its two ends.
QStringList filesRunBy(const ImportResult& import) {
    constexpr qsizetype atEachEnd = 4;
    QStringList files;
    std::ranges::transform(import.traceback, std::back_inserter(files), &CodeLine::file);
    if (import.obstacle.kind == Obstacle::Kind::NameAbsent)
        files.append(import.obstacle.origin);
    // A framework's own loading code is replayed as a whole.
    if (files.isEmpty() && isFramework(import) && !import.folder.isEmpty() &&
        std::ranges::any_of(import.loads, &Load::isRequired))
        files.append(import.folder);
    files = ospath::unique(files);
    return files.size() > 2 * atEachEnd ? files.first(atEachEnd) + files.last(atEachEnd) : files;
}

QString codeNameOf(const QString& file) {
    const QString name = ospath::name(file);
    return name.endsWith(u".py")
               ? QString(ospath::name(ospath::parent(file)) + ospath::separatorOf(file) + name)
               : name;
}

bool isInSystemFolder(const Load& load, const Request& request) {
    return request.binding == Binding::ApiSet || request.binding == Binding::KnownDll ||
           request.binding == Binding::Assumed || request.name.startsWith(u"ld-linux") ||
           std::ranges::any_of(load.order, [&](const SearchFolder& folder) {
               return folder.role == FolderRole::System &&
                      ospath::same(folder.path, ospath::parent(request.path));
           });
}

NodeOrigin originOf(const Environment& environment, const Load& load, const Request& request) {
    if (isInSystemFolder(load, request) && request.problem != Problem::Missing)
        return NodeOrigin::System;
    if (request.path.isEmpty())
        return NodeOrigin::Nowhere;
    if (request.path.contains(uR"(\site-packages\)", Qt::CaseInsensitive) ||
        request.path.contains(u"-packages/"))
        return NodeOrigin::Package;
    const bool isPythons = std::ranges::any_of(environment.ownFolders(), [&](const QString& folder) {
        return ospath::isInside(request.path, folder);
    });
    return isPythons ? NodeOrigin::Python : NodeOrigin::Elsewhere;
}

/// Keeps the chosen nodes, in order, with the edges among them.
DllGraph subgraph(const DllGraph& graph, const std::vector<bool>& keep) {
    DllGraph part;
    std::vector<size_t> renumbered(graph.nodes.size());
    for (size_t node = 0; node < graph.nodes.size(); ++node) {
        renumbered[node] = part.nodes.size();
        if (keep[node])
            part.nodes.push_back(graph.nodes[node]);
    }
    for (const GraphEdge& edge : graph.edges) {
        if (keep[edge.from] && keep[edge.to])
            part.edges.push_back({renumbered[edge.from], renumbered[edge.to], edge.kind, edge.leadsToFault});
    }
    return part;
}

class Builder {
public:
    explicit Builder(const EnvironmentReport& report) : report_(report) {}

    DllGraph build() {
        for (const ImportResult& import : report_.imports)
            graph_.nodes.push_back({.name = startNameOf(import)});
        for (size_t import = 0; import < report_.imports.size(); ++import) {
            for (size_t load = 0; load < report_.imports[import].loads.size(); ++load)
                addLoad(import, load);
        }
        markAncestors();
        dropImpliedStartEdges();
        for (size_t import = 0; import < report_.imports.size(); ++import)
            addCode(import);
        return graph_;
    }

private:
    void addLoad(size_t importIndex, size_t loadIndex) {
        const ImportResult& import = report_.imports[importIndex];
        const Load& load = import.loads[loadIndex];
        // A failure that was retried or ignored is not part of what happened in the end.
        if (!load.succeeded && !load.doesHarm() && import.verdict != Verdict::Unknown)
            return;
        std::vector<size_t> nodeOf;
        // Room is kept for what fails.
        const size_t share = load.succeeded ? 1 : 2;
        for (const Request& request : load.requests) {
            if (graph_.nodes.size() >= share * maxNodes || edges_.size() >= share * maxEdges) {
                graph_.isCut = true;
                break;
            }
            const size_t node = addNode(load, request, {importIndex, loadIndex, nodeOf.size()});
            const size_t from =
                request.parent < 0 ? importIndex : nodeOf[static_cast<size_t>(request.parent)];
            nodeOf.push_back(node);
            if (from != node && edges_.emplace(from, node).second)
                graph_.edges.push_back({from, node, request.kind});
        }
        if (load.target == import.dll && !nodeOf.empty())
            namedByPython_.insert(nodeOf.front());
    }

    /// Puts the files that a failing import runs between its start and what it cannot load.
    void addCode(size_t start) {
        const ImportResult& import = report_.imports[start];
        if (import.verdict != Verdict::Fails)
            return;
        const size_t arrows = graph_.edges.size();
        size_t last = start;
        for (const QString& file : filesRunBy(import)) {
            graph_.nodes.push_back({codeNameOf(file), file, NodeOrigin::Code, NodeState::Blocked});
            graph_.edges.push_back({last, graph_.nodes.size() - 1, RequestKind::Import, true});
            last = graph_.nodes.size() - 1;
        }
        for (GraphEdge& edge : graph_.edges | std::views::take(arrows)) {
            if (edge.from == start && edge.leadsToFault)
                edge.from = last;
        }
        if (last == start || graph_.nodes[start].state == NodeState::Blocked)
            return;
        // No library is at fault, so it is a module that is absent, or else the last file.
        graph_.nodes[start].state = NodeState::Blocked;
        if (import.obstacle.kind == Obstacle::Kind::ModuleAbsent) {
            graph_.nodes.push_back({import.obstacle.subject, {}, NodeOrigin::Nowhere});
            graph_.edges.push_back({last, last + 1, RequestKind::Import, true});
        }
        graph_.nodes.back().state = NodeState::AtFault;
    }

    GraphNode nodeFor(const Load& load, const Request& request, const RequestIndex& index) const {
        GraphNode node{request.name, request.path, originOf(report_.environment, load, request),
                       NodeState::Fine, index};
        if (!request.path.isEmpty())
            node.name = ospath::name(request.path);
        if (request.kind == RequestKind::Delayed || request.problem == Problem::NotChecked)
            node.state = NodeState::NotChecked;
        return node;
    }

    size_t addNode(const Load& load, const Request& request, const RequestIndex& index) {
        const QString key = ospath::key(pathOrName(request));
        const size_t number = byKey_.value(key, graph_.nodes.size());
        if (number == graph_.nodes.size()) {
            byKey_.insert(key, number);
            graph_.nodes.push_back(nodeFor(load, request, index));
        }
        if (request.problem == Problem::None || request.problem == Problem::NotChecked)
            return number;

        // A leftover is at fault for asking, not the healthy DLL that it asks.
        const Request* importer = load.importerOf(request);
        const bool blamesImporter =
            importer != nullptr && isCulprit(importer->path) && !isCulprit(pathOrName(request));
        GraphNode& asked = graph_.nodes[number];
        if (blamesImporter) {
            graph_.nodes[byKey_[ospath::key(importer->path)]].state = NodeState::AtFault;
            if (request.path.isEmpty())
                asked.state = NodeState::AtFault;
        } else if (asked.state != NodeState::AtFault) {
            asked.request = index;
            asked.state = NodeState::AtFault;
        }
        return number;
    }

    bool isCulprit(const QString& path) const {
        return std::ranges::any_of(report_.findings, [&](const Finding& finding) {
            return finding.severity == Severity::Error && ospath::same(finding.culprit, path);
        });
    }

    void markAncestors() {
        std::vector<std::vector<GraphEdge*>> into(graph_.nodes.size());
        for (GraphEdge& edge : graph_.edges)
            into[edge.to].push_back(&edge);
        std::vector<size_t> pending;
        for (size_t node = 0; node < graph_.nodes.size(); ++node) {
            if (graph_.nodes[node].state == NodeState::AtFault)
                pending.push_back(node);
        }
        while (!pending.empty()) {
            const size_t node = pending.back();
            pending.pop_back();
            for (GraphEdge* edge : into[node]) {
                if (edge->kind == RequestKind::Delayed || hasLoaded(edge->from))
                    continue;
                edge->leadsToFault = true;
                if (NodeState& state = graph_.nodes[edge->from].state; state == NodeState::Fine) {
                    state = NodeState::Blocked;
                    pending.push_back(edge->from);
                }
            }
        }
    }

    /// A DLL can be content with the very file that breaks another.
    bool hasLoaded(size_t node) const {
        const std::optional<RequestIndex>& index = graph_.nodes[node].request;
        if (!index)
            return std::ranges::none_of(report_.imports[node].loads, &Load::doesHarm);
        return report_.imports[index->import].loads[index->load].succeeded;
    }

    /// torch loads every DLL by itself, and an arrow to each would bury the imports between them.
    void dropImpliedStartEdges() {
        std::set<size_t> imported;
        for (const GraphEdge& edge : graph_.edges) {
            // Within a cycle, each would lose its arrow on account of the other.
            if (edge.kind != RequestKind::RunTime && edge.kind != RequestKind::Delayed &&
                !reaches(edge.to, edge.from))
                imported.insert(edge.to);
        }
        std::erase_if(graph_.edges, [&](const GraphEdge& edge) {
            return edge.kind == RequestKind::RunTime && imported.contains(edge.to) &&
                   !namedByPython_.contains(edge.to);
        });
    }

    bool reaches(size_t from, size_t to) const {
        std::set<size_t> seen{from};
        std::vector<size_t> pending{from};
        while (!pending.empty() && !seen.contains(to)) {
            const size_t node = pending.back();
            pending.pop_back();
            for (auto edge = edges_.lower_bound({node, 0}); edge != edges_.end() && edge->first == node;
                 ++edge) {
                if (seen.insert(edge->second).second)
                    pending.push_back(edge->second);
            }
        }
        return seen.contains(to);
    }

    const EnvironmentReport& report_;
    DllGraph graph_;
    QHash<QString, size_t> byKey_;
    std::set<std::pair<size_t, size_t>> edges_;
    std::set<size_t> namedByPython_;
};

} // namespace

bool DllGraph::hasFault() const {
    return std::ranges::find(nodes, NodeState::AtFault, &GraphNode::state) != nodes.end();
}

DllGraph buildGraph(const EnvironmentReport& report, const GraphFilter& filter) {
    const DllGraph whole = Builder(report).build();
    std::vector<bool> keep;
    int folded = 0;
    for (const GraphNode& node : whole.nodes) {
        const bool isProblem = node.state >= NodeState::Blocked;
        const bool isFolded = !isProblem && !filter.showsSystem &&
                              (node.origin == NodeOrigin::System || isMsvcRuntimeName(node.name));
        if (isFolded)
            ++folded;
        keep.push_back(node.origin == NodeOrigin::Start || isProblem || (!isFolded && !filter.onlyProblems));
    }
    DllGraph graph = subgraph(whole, keep);
    graph.foldedCount = folded;
    graph.isCut = whole.isCut;
    return graph;
}

QString describe(NodeOrigin origin) {
    switch (origin) {
    case NodeOrigin::Start: return Text::tr("start");
    case NodeOrigin::Code: return Text::tr("Python code");
    case NodeOrigin::Package: return Text::tr("from a package");
    case NodeOrigin::Python: return Text::tr("from Python");
    case NodeOrigin::System: return Text::tr("from the system");
    case NodeOrigin::Elsewhere: return Text::tr("from elsewhere");
    case NodeOrigin::Nowhere: return Text::tr("no file");
    }
    return {};
}

QString describe(NodeState state) {
    switch (state) {
    case NodeState::Fine: return Text::tr("fine");
    case NodeState::NotChecked: return Text::tr("not checked");
    case NodeState::Blocked: return Text::tr("cannot load");
    case NodeState::AtFault: return Text::tr("at fault");
    }
    return {};
}

QString captionOf(const GraphNode& node) {
    if (node.state == NodeState::AtFault && node.origin == NodeOrigin::Nowhere)
        return Text::tr("not found");
    if (node.origin == NodeOrigin::Code && node.state != NodeState::AtFault)
        return describe(node.origin);
    return node.state == NodeState::Fine ? describe(node.origin) : describe(node.state);
}

} // namespace envscope
