#pragma once

#include "core/report/wording.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

class QComboBox;
class QGridLayout;
class QToolButton;

namespace envscope::ui {

/// Layouts without margins. Null widgets are skipped, and in a row `stretched` takes the spare width.
QVBoxLayout* column(std::initializer_list<QWidget*> widgets = {}, int spacing = 4);
QHBoxLayout* row(std::initializer_list<QWidget*> widgets, QWidget* stretched = nullptr);
QWidget* holding(QLayout* layout);
QPushButton* button(const QString& text, const std::function<void()>& pressed);
/// Makes a button the one to press.
QPushButton* accented(QPushButton* plain);
/// An item's data is its environment's path, which is empty for the first item, `all`.
QComboBox* environmentChooser(const Scan& scan, const QString& all);
/// Each section as a heading above selectable lines.
QWidget* sectionsView(const std::vector<wording::Section>& sections);

class Card : public QWidget {
public:
    explicit Card(QLayout* content, int padding = 14);
    /// Gives it a border in the colour of errors.
    void setAlarming(bool isAlarming) { isAlarming_ = isAlarming; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool isAlarming_ = false;
};

/// A heading that opens to show content, which is made only then.
class Fold : public QWidget {
    Q_OBJECT

public:
    Fold(const QString& title, std::function<QWidget*()> makeContent, bool isOpen = false);

    /// The title without its count, which changes as a scan goes on.
    QString topic() const;
    bool isOpen() const { return content_ != nullptr && !content_->isHidden(); }
    void setOpen(bool isOpen);

private:
    QToolButton* heading_;
    std::function<QWidget*()> makeContent_;
    QWidget* content_ = nullptr;
};

/// Equal cells, in as many columns as fit and divide them evenly.
class Tiles : public QWidget {
public:
    Tiles(const QList<QWidget*>& tiles, int minimumTileWidth);
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange(int columns);

    QList<QWidget*> tiles_;
    int minimumTileWidth_;
    int columns_ = 0;
    QGridLayout* grid_;
};

/// A place whose content is replaced whole.
class Slot : public QWidget {
public:
    Slot() { setLayout(column()); }
    /// Keeps the open folds, and the keyboard's place among the controls.
    void setContent(QWidget* content);

private:
    QWidget* content_ = nullptr;
};

/// A scrolling column of readable width, whose content is replaced whole.
class Sheet : public QScrollArea {
public:
    explicit Sheet(int margin = 20);
    /// Gives a widget above a sheet the same left and right edges.
    static QWidget* aligned(QWidget* content, const QMargins& margins = {20, 0, 20, 0});
    /// Keeps the scroll position too.
    void setContent(QVBoxLayout* content);

private:
    Slot* slot_;
};

} // namespace envscope::ui
