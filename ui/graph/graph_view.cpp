#include "ui/graph/graph_view.h"

#include "ui/graph/graph_items.h"

#include <QWheelEvent>
#include <QtMath>

#include <algorithm>

namespace envscope::ui {
namespace {

constexpr double minZoom = 0.03;
constexpr double maxZoom = 4;
/// Fitting a small graph must not blow it up.
constexpr double maxFitZoom = 1.15;
/// Below this, names cannot be read.
constexpr double readableZoom = 0.7;
constexpr double maxPictureSide = 8000;

} // namespace

GraphView::GraphView() {
    setScene(new QGraphicsScene(this));
    setAccessibleName(tr("DLL graph. The tree view has the same content."));
    setRenderHint(QPainter::Antialiasing);
    setDragMode(QGraphicsView::ScrollHandDrag);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Drops are the window's.
    setAcceptDrops(false);
}

void GraphView::setGraph(const DllGraph& graph, const GraphLayout& layout) {
    scene()->clear();
    nodes_.clear();
    names_.clear();
    problem_ = {};
    scene()->addItem(makeEdgesItem(graph, layout));
    for (size_t node = 0; node < graph.nodes.size(); ++node) {
        scene()->addItem(nodes_.emplace_back(makeNodeItem(graph.nodes[node], layout.nodes[node])));
        names_.append(graph.nodes[node].name);
        if (graph.nodes[node].state >= NodeState::Blocked)
            problem_ |= layout.nodes[node].adjusted(-20, -20, 20, 20);
    }
    whole_ = {{}, layout.size};
    // Room around it lets even a small graph be dragged.
    setSceneRect(whole_.adjusted(-2000, -2000, 2000, 2000));
    fitProblem();
}

void GraphView::select(size_t node) {
    scene()->clearSelection();
    nodes_.at(node)->setSelected(true);
    if (isVisible() &&
        !mapToScene(viewport()->rect()).boundingRect().contains(nodes_[node]->sceneBoundingRect())) {
        fitted_ = {};
        centerOn(nodes_[node]);
    }
}

void GraphView::highlight(const QString& text) {
    for (size_t node = 0; node < nodes_.size(); ++node)
        nodes_[node]->setOpacity(
            names_[static_cast<qsizetype>(node)].contains(text, Qt::CaseInsensitive) ? 1 : 0.25);
}

void GraphView::zoom(double factor) {
    fitted_ = {};
    const double current = transform().m11();
    const double wanted = std::clamp(current * factor, minZoom, maxZoom) / current;
    scale(wanted, wanted);
}

void GraphView::fitAll() {
    fit(whole_);
}

void GraphView::fitProblem() {
    fit(problem_.isNull() ? whole_ : problem_);
}

void GraphView::fit(const QRectF& area) {
    fitted_ = area;
    if (area.isEmpty())
        return;
    const auto zoomFor = [&](const QRectF& box) {
        return qMin(viewport()->width() / box.width(), viewport()->height() / box.height());
    };
    // The problem is best seen in its setting, as long as that stays readable.
    const QRectF shown = zoomFor(whole_) >= readableZoom ? whole_ : area;
    const double factor = std::clamp(zoomFor(shown), minZoom, maxFitZoom);
    setTransform(QTransform::fromScale(factor, factor));
    centerOn(shown.center());
}

QImage GraphView::picture() const {
    const double factor = qMin(2.0, maxPictureSide / qMax(1.0, qMax(whole_.width(), whole_.height())));
    QImage image((whole_.size() * factor).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(palette().color(QPalette::Base));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    scene()->render(&painter, {}, whole_);
    return image;
}

void GraphView::wheelEvent(QWheelEvent* event) {
    setTransformationAnchor(QGraphicsView::AnchorUnderMouse);
    zoom(qPow(zoomStep, event->angleDelta().y() / 120.0));
    setTransformationAnchor(QGraphicsView::AnchorViewCenter);
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(zoomStep); break;
    case Qt::Key_Minus: zoom(1 / zoomStep); break;
    case Qt::Key_0: fitAll(); break;
    default: QGraphicsView::keyPressEvent(event);
    }
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    fitted_ = {};
    QGraphicsView::mousePressEvent(event);
    const auto node = std::ranges::find(nodes_, itemAt(event->pos()));
    if (node != nodes_.end())
        emit picked(static_cast<size_t>(node - nodes_.begin()));
}

void GraphView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fit(fitted_);
}

} // namespace envscope::ui
