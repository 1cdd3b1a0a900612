#pragma once

#include <QLabel>
#include <QTextEdit>

/// The only widgets that show text from the machine. Neither ever reads it as rich text.
namespace envscope::ui {

enum class Tone { Body, Quiet, Strong, Heading, Title, Code, List };

/// Tool tips guess whether text is rich, so theirs is escaped and then marked as rich.
QString plainToolTip(const QString& text);

/// One line. What does not fit is cut in the middle; the tool tip and the context menu have all of it.
class Line : public QLabel {
    Q_OBJECT

public:
    explicit Line(const QString& text = {}, Tone tone = Tone::Body);
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    Tone tone_;
};

/// Selectable text, as tall as it needs. Unlike a label, it breaks a long path that has no spaces.
class Paragraph : public QTextEdit {
    Q_OBJECT

public:
    explicit Paragraph(const QString& text = {}, Tone tone = Tone::Body);
    void say(const QString& text);
    QString text() const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void wheelEvent(QWheelEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;

private:
    Tone tone_;
    /// Layouts ask again and again, with the same width.
    mutable QSize measured_;
};

} // namespace envscope::ui
