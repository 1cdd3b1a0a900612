#pragma once

#include "core/report/graph/layout.h"

#include <QGraphicsView>

namespace envscope::ui {

/// A laid-out graph that can be dragged, zoomed and picked from.
class GraphView : public QGraphicsView {
    Q_OBJECT

public:
    static constexpr double zoomStep = 1.25;

    GraphView();

    void setGraph(const DllGraph& graph, const GraphLayout& layout);
    /// Selects a node and brings it into view, without `picked`.
    void select(size_t node);
    /// Fades the nodes whose names do not contain `text`.
    void highlight(const QString& text);

    void zoom(double factor);
    void fitAll();
    /// Fits the path to the fault if there is one, and otherwise all. It stays so until the user moves.
    void fitProblem();
    QImage picture() const;

signals:
    void picked(size_t node);

protected:
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit(const QRectF& area);

    std::vector<QGraphicsItem*> nodes_;
    QStringList names_;
    QRectF whole_;
    QRectF problem_;
    /// What to fit again when the view changes size; null once the user has taken over.
    QRectF fitted_;
};

} // namespace envscope::ui
