#pragma once

#include "core/report/compatibility.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace envscope::ui {

struct TableCell {
    QString text;
    std::optional<LinkStatus> mark;
    /// It sorts before the text does.
    qint64 rank = 0;
    /// For the tool tip and a screen reader; the text if it is empty.
    QString description;
    bool isLink = false;
};

struct TableRow {
    QString id;
    std::vector<TableCell> cells;
    /// What a filter searches, in lower case.
    QString words;
};

/// Rows that are worked out beforehand. It sorts them itself, so that its proxy need only filter, and a key
/// in a filter costs no sorting.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    TableModel(QStringList headings, QObject* parent)
        : QAbstractTableModel(parent), headings_(std::move(headings)) {}
    void setRows(std::vector<TableRow> rows);
    const TableRow& rowAt(int row) const { return rows_.at(static_cast<size_t>(row)); }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// A column of -1 keeps the order in which the rows come.
    void sort(int column, Qt::SortOrder order) override;

private:
    QStringList headings_;
    std::vector<TableRow> rows_;
    int sortedBy_ = -1;
    Qt::SortOrder order_ = Qt::AscendingOrder;
};

class TableFilter;

/// A list that sorts and filters.
class Table : public QTableView {
    Q_OBJECT

public:
    struct Column {
        QString heading;
        /// In characters; 0 shares what is left.
        int width = 0;
    };

    Table(const QString& name, const std::vector<Column>& columns);

    /// Keeps the selection and the scroll position.
    void setRows(std::vector<TableRow> rows);
    void setFilter(const QString& text);
    /// It is then as tall as its rows, up to that many.
    void fitTo(int mostRows);

signals:
    /// By Enter, by a double click, or by a click if the row has a link.
    void chosen(const QString& id);

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    const TableRow& rowAt(const QModelIndex& shown) const;
    void fit();

    TableModel* model_;
    TableFilter* filter_;
    int mostRows_ = 0;
};

} // namespace envscope::ui
