#include "ui/graph/graph_items.h"

#include "ui/graph/graph_painting.h"
#include "ui/widgets/status_icon.h"
#include "ui/widgets/text.h"

#include <QGuiApplication>
#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace envscope::ui {
namespace {

/// Below this zoom, text and dashes cost time and show nothing.
constexpr double detailZoom = 0.35;

Shade currentShade() {
    return shadeOf(QGuiApplication::palette());
}

class NodeItem final : public QGraphicsItem {
public:
    NodeItem(const GraphNode& node, const QRectF& box) : node_(node), box_(box) {
        setFlag(QGraphicsItem::ItemIsSelectable);
        setZValue(2);
        setToolTip(plainToolTip(node.pathOrName()));
    }

    QRectF boundingRect() const override { return box_.adjusted(-7, -7, 7, 7); }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* view) override {
        const NodeStyle style = styleOf(node_, currentShade());
        // A saved picture has no view, and no selection.
        if (isSelected() && view != nullptr) {
            painter->setPen(QPen(QGuiApplication::palette().color(QPalette::Highlight), 2.5));
            painter->drawRoundedRect(box_.adjusted(-5, -5, 5, 5), style.cornerRadius + 4,
                                     style.cornerRadius + 4);
        }
        paintNodeBox(*painter, style, box_);
        if (painter->transform().m11() >= detailZoom)
            paintNodeText(*painter, style, node_, box_);
    }

private:
    GraphNode node_;
    QRectF box_;
};

class EdgesItem final : public QGraphicsItem {
public:
    EdgesItem(const DllGraph& graph, const GraphLayout& layout)
        : edges_(graph.edges), routes_(layout.edges), bounds_({}, layout.size) {
        setFlag(QGraphicsItem::ItemUsesExtendedStyleOption);
        setAcceptedMouseButtons(Qt::NoButton);
    }

    QRectF boundingRect() const override { return bounds_; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*view*/) override {
        const bool isDetailed = painter->transform().m11() >= detailZoom;
        const Shade shade = currentShade();
        painter->setRenderHint(QPainter::Antialiasing, isDetailed);
        // Those that lead to the fault go on top.
        for (const bool leadsToFault : {false, true}) {
            for (size_t edge = 0; edge < edges_.size(); ++edge) {
                if (edges_[edge].leadsToFault != leadsToFault)
                    continue;
                const EdgeStyle style = styleOf(edges_[edge], shade);
                if (isDetailed) {
                    paintEdge(*painter, style, routes_[edge], option->exposedRect);
                } else {
                    painter->setPen(QPen(QColor::fromRgb(style.colour), 0));
                    painter->drawPolyline(routes_[edge].data(), static_cast<int>(routes_[edge].size()));
                }
            }
        }
    }

private:
    std::vector<GraphEdge> edges_;
    std::vector<std::vector<QPointF>> routes_;
    QRectF bounds_;
};

} // namespace

QGraphicsItem* makeNodeItem(const GraphNode& node, const QRectF& box) {
    return new NodeItem(node, box);
}

QGraphicsItem* makeEdgesItem(const DllGraph& graph, const GraphLayout& layout) {
    return new EdgesItem(graph, layout);
}

} // namespace envscope::ui
