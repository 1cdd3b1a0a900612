#include "ui/widgets/containers.h"

#include "ui/widgets/status_icon.h"
#include "ui/widgets/text.h"

#include <QApplication>
#include <QComboBox>
#include <QGridLayout>
#include <QPainter>
#include <QScrollBar>
#include <QToolButton>

namespace envscope::ui {
namespace {

constexpr int tileGap = 8;
constexpr int readableWidth = 1400;
/// A leftover DLL can miss thousands of symbols.
constexpr qsizetype maxLines = 200;

} // namespace

QVBoxLayout* column(std::initializer_list<QWidget*> widgets, int spacing) {
    auto* layout = new QVBoxLayout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget != nullptr)
            layout->addWidget(widget);
    }
    return layout;
}

QHBoxLayout* row(std::initializer_list<QWidget*> widgets, QWidget* stretched) {
    auto* layout = new QHBoxLayout;
    layout->setContentsMargins({});
    layout->setSpacing(10);
    for (QWidget* widget : widgets) {
        if (widget != nullptr)
            layout->addWidget(widget, widget == stretched ? 1 : 0);
    }
    if (stretched == nullptr)
        layout->addStretch();
    return layout;
}

QWidget* holding(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QPushButton* button(const QString& text, const std::function<void()>& pressed) {
    auto* made = new QPushButton(text);
    // This is what lets Enter press it, as Space does.
    made->setAutoDefault(true);
    made->setMinimumSize(made->sizeHint().grownBy({8, 2, 8, 2}));
    QObject::connect(made, &QPushButton::clicked, made, pressed);
    return made;
}

QPushButton* accented(QPushButton* plain) {
    plain->setStyleSheet("QPushButton { background: palette(highlight); color: palette(highlighted-text);"
                         " border: 2px solid transparent; border-radius: 4px; padding: 2px 10px; }"
                         "QPushButton:hover, QPushButton:focus { border-color: palette(window-text); }");
    return plain;
}

QComboBox* environmentChooser(const Scan& scan, const QString& all) {
    auto* chooser = new QComboBox;
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser->addItem(all);
    for (const EnvironmentReport& report : scan.environments)
        chooser->addItem(statusIcon(markOf(wording::statusOf(report))),
                         wording::abridged(report.environment.path, 100), report.environment.path);
    return chooser;
}

QWidget* sectionsView(const std::vector<wording::Section>& sections) {
    QVBoxLayout* layout = column({}, 10);
    for (const wording::Section& section : sections) {
        QStringList lines = section.lines.mid(0, maxLines);
        if (section.lines.size() > maxLines)
            lines.append(Fold::tr("and %1 more").arg(section.lines.size() - maxLines));
        layout->addLayout(
            column({new Line(section.title, Tone::Strong), new Paragraph(lines.join(u'\n'), Tone::List)}, 2));
    }
    return holding(layout);
}

Card::Card(QLayout* content, int padding) {
    setLayout(content);
    content->setContentsMargins(padding, padding - 3, padding, padding - 3);
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPen edge(QColor(0, 0, 0, 30), 1);
    QColor fill(255, 255, 255, 205);
    if (shadeOf(palette()) == Shade::Dark) {
        edge.setColor(QColor(255, 255, 255, 28));
        fill.setAlpha(13);
    }
    if (isAlarming_)
        edge = QPen(colourOf(LinkStatus::Broken, palette()), 1.5);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.75, 0.75, -0.75, -0.75), 7, 7);
}

Fold::Fold(const QString& title, std::function<QWidget*()> makeContent, bool isOpen)
    : heading_(new QToolButton), makeContent_(std::move(makeContent)) {
    heading_->setText(title);
    heading_->setAutoRaise(true);
    heading_->setFocusPolicy(Qt::StrongFocus);
    heading_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading_->setIconSize({12, 12});
    setLayout(column({heading_}, 6));
    setOpen(isOpen);
    connect(heading_, &QToolButton::clicked, this, [this] { setOpen(!this->isOpen()); });
}

QString Fold::topic() const {
    return heading_->text().section(u'(', 0, 0);
}

void Fold::setOpen(bool isOpen) {
    heading_->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
    heading_->setAccessibleDescription(isOpen ? tr("Expanded") : tr("Collapsed"));
    if (isOpen && content_ == nullptr) {
        content_ = makeContent_();
        layout()->addWidget(content_);
    }
    if (content_ != nullptr)
        content_->setVisible(isOpen);
}

Tiles::Tiles(const QList<QWidget*>& tiles, int minimumTileWidth)
    : tiles_(tiles), minimumTileWidth_(minimumTileWidth), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setSpacing(tileGap);
    grid_->setSizeConstraint(QLayout::SetNoConstraint);
    // Otherwise a long path would widen its own column.
    for (QWidget* tile : tiles)
        tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    arrange(static_cast<int>(tiles.size()));
}

QSize Tiles::minimumSizeHint() const {
    return {minimumTileWidth_, grid_->minimumSize().height()};
}

void Tiles::resizeEvent(QResizeEvent* /*event*/) {
    int columns =
        qBound(1, (width() + tileGap) / (minimumTileWidth_ + tileGap), static_cast<int>(tiles_.size()));
    while (tiles_.size() % columns != 0)
        --columns;
    if (columns != columns_)
        arrange(columns);
}

void Tiles::arrange(int columns) {
    columns_ = columns;
    for (int index = 0; index < tiles_.size(); ++index) {
        grid_->removeWidget(tiles_[index]);
        grid_->addWidget(tiles_[index], index / columns, index % columns);
        grid_->setColumnStretch(index, index < columns ? 1 : 0);
    }
    updateGeometry();
}

void Slot::setContent(QWidget* content) {
    qsizetype focused = -1;
    QStringList openTopics;
    if (QWidget* old = std::exchange(content_, content)) {
        for (const Fold* fold : old->findChildren<Fold*>()) {
            if (fold->isOpen())
                openTopics.append(fold->topic());
        }
        focused = old->findChildren<QAbstractButton*>().indexOf(
            qobject_cast<QAbstractButton*>(QApplication::focusWidget()));
        // One of its buttons may be what brought us here.
        old->setParent(nullptr);
        old->hide();
        old->deleteLater();
    }
    layout()->addWidget(content);
    content->show();
    for (Fold* fold : content->findChildren<Fold*>()) {
        if (openTopics.removeOne(fold->topic()))
            fold->setOpen(true);
    }
    if (QAbstractButton* same = content->findChildren<QAbstractButton*>().value(focused))
        same->setFocus();
}

Sheet::Sheet(int margin) : slot_(new Slot) {
    setWidget(aligned(slot_, {margin, margin / 2, margin, margin}));
    widget()->setAutoFillBackground(false);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::ClickFocus);
}

QWidget* Sheet::aligned(QWidget* content, const QMargins& margins) {
    content->setMaximumWidth(readableWidth);
    QHBoxLayout* centred = row({content}, content);
    centred->setContentsMargins(margins);
    return holding(centred);
}

void Sheet::setContent(QVBoxLayout* content) {
    content->addStretch(1);
    const int scrolled = verticalScrollBar()->value();
    slot_->setContent(holding(content));
    verticalScrollBar()->setValue(scrolled);
}

} // namespace envscope::ui
