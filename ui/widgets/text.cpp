#include "ui/widgets/text.h"

#include "ui/desktop.h"
#include "ui/widgets/status_icon.h"

#include <QContextMenuEvent>
#include <QFontDatabase>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QTextDocumentFragment>
#include <QToolTip>
#include <QtMath>

namespace envscope::ui {
namespace {

/// Invisible marks that let a path break after a backslash, and not after its drive.
constexpr QChar mayBreak(0x200b);
constexpr QChar noBreak(0x2060);

QString withBreakMarks(QString text) {
    return text.replace(u'\\', QString(noBreak) + u'\\' + mayBreak);
}

QString withoutBreakMarks(QString text) {
    return text.remove(mayBreak).remove(noBreak);
}

QFont fontFor(Tone tone, QFont font) {
    if (tone == Tone::Code)
        font.setFamilies({"Cascadia Mono", "Consolas", "DejaVu Sans Mono",
                          QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
    if (tone == Tone::Strong || tone == Tone::Heading || tone == Tone::Title)
        font.setWeight(QFont::DemiBold);
    if (tone == Tone::Heading)
        font.setPointSizeF(font.pointSizeF() * 1.2);
    if (tone == Tone::Title)
        font.setPointSizeF(font.pointSizeF() * 1.7);
    return font;
}

} // namespace

QString plainToolTip(const QString& text) {
    if (text.isEmpty())
        return {};
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

Line::Line(const QString& text, Tone tone) : tone_(tone) {
    setTextFormat(Qt::PlainText);
    setText(text);
    setFont(fontFor(tone, font()));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize Line::minimumSizeHint() const {
    return {0, sizeHint().height()};
}

bool Line::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && toolTip().isEmpty() && sizeHint().width() > width())
        QToolTip::showText(QCursor::pos(), plainToolTip(text()), this);
    return QLabel::event(event);
}

void Line::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(textColour(tone_ == Tone::Quiet, palette()));
    painter.drawText(rect(), Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideMiddle, width() + 1));
}

void Line::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy"), this, [this] { copyText(text()); });
    menu->popup(event->globalPos());
}

Paragraph::Paragraph(const QString& text, Tone tone) : tone_(tone) {
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(0);
    setFont(fontFor(tone, font()));
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    say(text);
}

void Paragraph::say(const QString& text) {
    setPlainText(withBreakMarks(text));
    // Where items wrap, only a gap shows where the next begins.
    QTextBlockFormat spaced;
    spaced.setBottomMargin(tone_ == Tone::List ? 4 : 0);
    QTextCursor all(document());
    all.select(QTextCursor::Document);
    all.mergeBlockFormat(spaced);
    setAccessibleName(text.left(200));
    measured_ = {};
    updateGeometry();
}

QString Paragraph::text() const {
    return withoutBreakMarks(toPlainText());
}

QMimeData* Paragraph::createMimeDataFromSelection() const {
    auto* copied = new QMimeData;
    copied->setText(withoutBreakMarks(textCursor().selection().toPlainText()));
    return copied;
}

int Paragraph::heightForWidth(int width) const {
    if (measured_.width() != width) {
        const std::unique_ptr<QTextDocument> scratch(document()->clone());
        scratch->setTextWidth(width);
        measured_ = {width, qCeil(scratch->size().height())};
    }
    return measured_.height();
}

QSize Paragraph::sizeHint() const {
    return {400, fontMetrics().height()};
}

QSize Paragraph::minimumSizeHint() const {
    return {40, fontMetrics().height()};
}

void Paragraph::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace envscope::ui
