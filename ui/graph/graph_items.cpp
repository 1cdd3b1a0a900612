#include "ui/graph/graph_items.h"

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
        setToolTip(plainToolTip(node.path.isEmpty() ? node.name : node.path));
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
        painter->setPen(QPen(QColor::fromRgb(style.border), style.borderWidth,
                             style.isDashed ? Qt::DashLine : Qt::SolidLine));
        painter->setBrush(QColor::fromRgb(style.fill));
        painter->drawRoundedRect(box_, style.cornerRadius, style.cornerRadius);
        if (painter->transform().m11() < detailZoom)
            return;
        painter->setPen(QColor::fromRgb(style.text));
        drawLine(*painter, shortName(node_), 12, box_.adjusted(4, 4, -4, -19));
        drawLine(*painter, captionOf(node_), 10, box_.adjusted(4, 22, -4, -4));
    }

private:
    static void drawLine(QPainter& painter, const QString& text, int pixels, const QRectF& box) {
        QFont font = QGuiApplication::font();
        font.setPixelSize(pixels);
        font.setHintingPreference(QFont::PreferNoHinting);
        painter.setFont(font);
        painter.drawText(box, Qt::AlignCenter,
                         QFontMetricsF(font).elidedText(text, Qt::ElideMiddle, box.width()));
    }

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
                    drawCurves(*painter, style, routes_[edge], option->exposedRect);
                } else {
                    painter->setPen(QPen(QColor::fromRgb(style.colour), 0));
                    painter->drawPolyline(routes_[edge].data(), static_cast<int>(routes_[edge].size()));
                }
            }
        }
    }

private:
    static void drawCurves(QPainter& painter, const EdgeStyle& style, const std::vector<QPointF>& points,
                           const QRectF& exposed) {
        // Qt draws a one-pixel line many times faster than any other, and nearly every edge is one.
        QPen pen(QColor::fromRgb(style.colour), style.width > 1 ? style.width : 0);
        if (!style.dashes.isEmpty())
            pen.setDashPattern({style.dashes[0] / style.width, style.dashes[1] / style.width});
        for (size_t i = 1; i < points.size(); ++i) {
            if (!QRectF(points[i - 1], points[i]).normalized().adjusted(-5, -5, 5, 5).intersects(exposed))
                continue;
            const double middle = (points[i - 1].x() + points[i].x()) / 2;
            QPainterPath curve(points[i - 1]);
            curve.cubicTo({middle, points[i - 1].y()}, {middle, points[i].y()}, points[i]);
            painter.strokePath(curve, pen);
        }
        if (exposed.adjusted(-10, -10, 10, 10).contains(points.back())) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(pen.color());
            painter.drawPolygon(arrowHeadOf(points).data(), 3);
        }
    }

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
