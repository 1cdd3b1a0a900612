#include "ui/widgets/status_icon.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

namespace envscope::ui {
namespace {

void drawCross(QPainter& painter) {
    painter.drawLine(QPointF(7, 7), QPointF(13, 13));
    painter.drawLine(QPointF(13, 7), QPointF(7, 13));
}

/// On a square of 20 units. Only a verdict is filled, so an outline never reads as one.
void drawShape(QPainter& painter, LinkStatus status, const QColor& colour, const QColor& paper) {
    const bool isFilled =
        status == LinkStatus::Fine || status == LinkStatus::Warning || status == LinkStatus::Broken;
    const Qt::PenStyle outline = status == LinkStatus::NotChecked ? Qt::DotLine : Qt::SolidLine;
    painter.setPen(QPen(colour, 1.4, outline, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    if (isFilled)
        painter.setBrush(colour);
    if (status == LinkStatus::Warning)
        painter.drawPolygon(QPolygonF({{10, 2}, {18.7, 17.5}, {1.3, 17.5}}));
    else if (status != LinkStatus::NotNeeded)
        painter.drawEllipse(QPointF(10, 10), 8.5, 8.5);

    painter.setPen(QPen(isFilled ? paper : colour, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    switch (status) {
    case LinkStatus::NotNeeded: painter.drawLine(QPointF(6, 10), QPointF(14, 10)); break;
    case LinkStatus::Fine: painter.drawPolyline(QPolygonF({{6, 10.3}, {8.8, 13}, {14, 7.4}})); break;
    case LinkStatus::Blocked:
    case LinkStatus::Broken: drawCross(painter); break;
    case LinkStatus::Warning:
        painter.drawLine(QPointF(10, 7.5), QPointF(10, 11.8));
        painter.drawPoint(QPointF(10, 14.8));
        break;
    case LinkStatus::NotChecked: {
        QPainterPath hook({7.6, 8});
        hook.cubicTo(7.6, 4.8, 12.4, 4.8, 12.4, 7.8);
        hook.cubicTo(12.4, 9.6, 10, 9.4, 10, 11.4);
        painter.drawPath(hook);
        painter.drawPoint(QPointF(10, 14.2));
    }
    }
}

void paintStatus(QPainter& painter, const QRect& box, LinkStatus status, const QPalette& palette) {
    const double side = qMin(box.width(), box.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.x() + (box.width() - side) / 2, box.y() + (box.height() - side) / 2);
    painter.scale(side / 20, side / 20);
    drawShape(painter, status, colourOf(status, palette),
              shadeOf(palette) == Shade::Dark ? Qt::black : Qt::white);
    painter.restore();
}

class StatusIconEngine final : public QIconEngine {
public:
    explicit StatusIconEngine(LinkStatus status) : status_(status) {}

    QIconEngine* clone() const override { return new StatusIconEngine(status_); }

    void paint(QPainter* painter, const QRect& box, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        paintStatus(*painter, box, status_, QGuiApplication::palette());
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    LinkStatus status_;
};

} // namespace

Shade shadeOf(const QPalette& palette) {
    return palette.color(QPalette::WindowText).lightness() > 127 ? Shade::Dark : Shade::Light;
}

QColor colourOf(LinkStatus status, const QPalette& palette) {
    const auto pick = [isDark = shadeOf(palette) == Shade::Dark](QRgb light, QRgb dark) {
        return QColor::fromRgb(isDark ? dark : light);
    };
    switch (status) {
    case LinkStatus::Fine: return pick(0x0f7b0f, 0x6ccb5f);
    case LinkStatus::Warning: return pick(0x9d5d00, 0xfce100);
    case LinkStatus::Blocked:
    case LinkStatus::Broken: return pick(0xc42b1c, 0xff99a4);
    default: return pick(0x616161, 0xb4b4b4);
    }
}

QColor textColour(bool isQuiet, const QPalette& palette) {
    if (isQuiet)
        return colourOf(LinkStatus::NotNeeded, palette);
    return palette.color(QPalette::WindowText);
}

QColor linkColour(const QPalette& palette) {
    return QColor::fromRgb(shadeOf(palette) == Shade::Dark ? 0x99ebff : 0x005fb8);
}

LinkStatus markOf(NodeState state) {
    switch (state) {
    case NodeState::AtFault: return LinkStatus::Broken;
    case NodeState::Blocked: return LinkStatus::Blocked;
    case NodeState::NotChecked: return LinkStatus::NotChecked;
    case NodeState::Fine: break;
    }
    return LinkStatus::Fine;
}

QIcon statusIcon(LinkStatus status) {
    return QIcon(new StatusIconEngine(status));
}

StatusMark::StatusMark(LinkStatus status, int size, const QString& name) : status_(status) {
    setFixedSize(size, size);
    setAccessibleName(name);
}

void StatusMark::setStatus(LinkStatus status, const QString& name) {
    status_ = status;
    setAccessibleName(name);
    update();
}

void StatusMark::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintStatus(painter, rect(), status_, palette());
}

} // namespace envscope::ui
