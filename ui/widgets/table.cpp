#include "ui/widgets/table.h"

#include "ui/widgets/status_icon.h"
#include "ui/widgets/text.h"

#include <QApplication>
#include <QFocusEvent>
#include <QHeaderView>
#include <QScrollBar>
#include <QSortFilterProxyModel>

#include <algorithm>

namespace envscope::ui {

class TableFilter : public QSortFilterProxyModel {
public:
    explicit TableFilter(TableModel* model) : QSortFilterProxyModel(model), model_(model) {
        setSourceModel(model);
    }

    void setText(const QString& text) {
        text_ = text.trimmed().toLower();
        invalidate();
    }

    void sort(int column, Qt::SortOrder order) override { model_->sort(column, order); }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override {
        return model_->rowAt(row).words.contains(text_);
    }

private:
    TableModel* model_;
    QString text_;
};

void TableModel::setRows(std::vector<TableRow> rows) {
    beginResetModel();
    rows_ = std::move(rows);
    if (sortedBy_ >= 0) {
        std::ranges::stable_sort(rows_, [this](const TableRow& left, const TableRow& right) {
            const auto column = static_cast<size_t>(sortedBy_);
            const TableCell& first = (order_ == Qt::AscendingOrder ? left : right).cells.at(column);
            const TableCell& second = (order_ == Qt::AscendingOrder ? right : left).cells.at(column);
            return first.rank != second.rank ? first.rank < second.rank
                                             : first.text.compare(second.text, Qt::CaseInsensitive) < 0;
        });
    }
    endResetModel();
}

void TableModel::sort(int column, Qt::SortOrder order) {
    sortedBy_ = column;
    order_ = order;
    setRows(rows_);
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(headings_.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const TableCell& cell = rowAt(index.row()).cells.at(static_cast<size_t>(index.column()));
    const QString& description = cell.description.isEmpty() ? cell.text : cell.description;
    switch (role) {
    case Qt::DisplayRole: return cell.text;
    case Qt::DecorationRole: return cell.mark ? QVariant(statusIcon(*cell.mark)) : QVariant();
    case Qt::ToolTipRole: return plainToolTip(description);
    case Qt::AccessibleTextRole: return description;
    case Qt::ForegroundRole: return cell.isLink ? QVariant(linkColour(QApplication::palette())) : QVariant();
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return headings_.value(section);
}

Table::Table(const QString& name, const std::vector<Column>& columns) {
    QStringList headings;
    std::ranges::transform(columns, std::back_inserter(headings), &Column::heading);
    model_ = new TableModel(headings, this);
    filter_ = new TableFilter(model_);
    QTableView::setModel(filter_);
    setAccessibleName(name);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 2);
    QHeaderView* header = horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    const int character = fontMetrics().horizontalAdvance(u'n');
    header->setMinimumSectionSize(character * 9);
    for (int section = 0; const Column& column : columns) {
        header->resizeSection(section, character * column.width);
        header->setSectionResizeMode(section++,
                                     column.width == 0 ? QHeaderView::Stretch : QHeaderView::Interactive);
    }
    header->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    connect(this, &QTableView::activated, this,
            [this](const QModelIndex& index) { emit chosen(rowAt(index).id); });
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (std::ranges::any_of(rowAt(index).cells, &TableCell::isLink))
            emit chosen(rowAt(index).id);
    });
}

const TableRow& Table::rowAt(const QModelIndex& shown) const {
    return model_->rowAt(filter_->mapToSource(shown).row());
}

void Table::setRows(std::vector<TableRow> rows) {
    const QString selected = currentIndex().isValid() ? rowAt(currentIndex()).id : QString();
    const int scrolled = verticalScrollBar()->value();
    model_->setRows(std::move(rows));
    for (int row = 0; row < model_->rowCount({}) && !selected.isEmpty(); ++row) {
        if (model_->rowAt(row).id == selected)
            setCurrentIndex(filter_->mapFromSource(model_->index(row, 0)));
    }
    fit();
    updateGeometries();
    verticalScrollBar()->setValue(scrolled);
}

void Table::setFilter(const QString& text) {
    filter_->setText(text);
    fit();
}

void Table::fitTo(int mostRows) {
    mostRows_ = mostRows;
    fit();
}

void Table::fit() {
    if (mostRows_ == 0)
        return;
    const int rows = std::clamp(filter_->rowCount(), 1, mostRows_);
    // With room for a scroll bar, which a narrow window needs.
    setFixedHeight(horizontalHeader()->sizeHint().height() + rows * verticalHeader()->defaultSectionSize() +
                   horizontalScrollBar()->sizeHint().height() + 2 * frameWidth());
}

void Table::focusInEvent(QFocusEvent* event) {
    QTableView::focusInEvent(event);
    if (!selectionModel()->hasSelection() && event->reason() != Qt::MouseFocusReason)
        selectRow(std::max(0, currentIndex().row()));
}

} // namespace envscope::ui
