#include "core/report/graph/node_style.h"

#include "core/report/text_report.h"
#include "core/report/wording.h"

namespace envscope {
namespace {

quint32 pick(Shade shade, quint32 light, quint32 dark) {
    return shade == Shade::Light ? light : dark;
}

NodeStyle styleOf(NodeOrigin origin, Shade shade) {
    const quint32 text = pick(shade, 0x1b1b1b, 0xf2f2f2);
    switch (origin) {
    case NodeOrigin::Start:
    case NodeOrigin::Code:
        return {pick(shade, 0xffffff, 0x2b2b2b), pick(shade, 0x5c5c5c, 0xb0b0b0), text, 1, 21};
    case NodeOrigin::Package:
        return {pick(shade, 0xe6f0fb, 0x1d3247), pick(shade, 0x4a86c5, 0x6aa9e9), text, 1, 6};
    case NodeOrigin::Python:
        return {pick(shade, 0xe4f4ee, 0x1c3a31), pick(shade, 0x3d8f73, 0x63c2a1), text, 1, 13};
    case NodeOrigin::Elsewhere:
        return {pick(shade, 0xf2eafa, 0x362a47), pick(shade, 0x8560b5, 0xb494e0), text, 1, 2};
    case NodeOrigin::System:
    case NodeOrigin::Nowhere: break;
    }
    return {pick(shade, 0xf0f0f0, 0x333333), pick(shade, 0x8a8a8a, 0x8f8f8f), text, 1, 0,
            origin == NodeOrigin::Nowhere};
}

} // namespace

NodeStyle styleOf(const GraphNode& node, Shade shade) {
    NodeStyle style = styleOf(node.origin, shade);
    if (node.state >= NodeState::Blocked) {
        style.border = pick(shade, 0xc42b1c, 0xff99a4);
        style.borderWidth = 2;
    }
    if (node.state == NodeState::AtFault) {
        style.fill = pick(shade, 0xc42b1c, 0xb3261e);
        style.border = pick(shade, 0x7a150b, 0xffd0d4);
        style.text = 0xffffff;
        style.borderWidth = 3;
    }
    return style;
}

EdgeStyle styleOf(const GraphEdge& edge, Shade shade) {
    EdgeStyle style{pick(shade, 0x9a9a9a, 0x7d7d7d), 1};
    if (edge.leadsToFault)
        style = {pick(shade, 0xc42b1c, 0xff99a4), 1.8};
    if (edge.kind == RequestKind::RunTime)
        style.dashes = {7, 4};
    if (edge.kind == RequestKind::Delayed)
        style.dashes = {2, 4};
    return style;
}

QString shortName(const GraphNode& node) {
    return wording::abridged(printable(node.name), 35);
}

} // namespace envscope
