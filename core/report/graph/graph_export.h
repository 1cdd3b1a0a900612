#pragma once

#include "core/report/graph/layout.h"

namespace envscope {

QByteArray toSvg(const DllGraph& graph, const GraphLayout& layout);
/// For an HTML page: with no background.
QString toInlineSvg(const DllGraph& graph, const GraphLayout& layout);
/// For Graphviz, which lays it out by itself.
QByteArray toDot(const DllGraph& graph);

} // namespace envscope
