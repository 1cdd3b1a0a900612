#pragma once

#include "core/report/compatibility.h"
#include "ui/session.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace envscope::ui {

/// A row for each environment, and a column for its name, for each link and for all its imports.
class MatrixModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;
    void setScan(const ScanPtr& scan);
    const EnvironmentReport& reportAt(int row) const {
        return scan_->environments.at(static_cast<size_t>(row));
    }

    const QString& wordsAt(int row) const { return words_.at(row); }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    /// Qt::UserRole gives a key by which the worst sorts first.
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    ScanPtr scan_;
    std::vector<Chain> chains_;
    QStringList words_;
};

class MatrixFilter;

class MatrixPage : public QWidget {
    Q_OBJECT

public:
    explicit MatrixPage(Session& session);
    void setFilter(const QString& text);

signals:
    void environmentChosen(const QString& path);

private:
    /// Keeps the selection and the scroll position.
    void showScan(QTableView& table, const ScanPtr& scan);

    MatrixModel* model_;
    MatrixFilter* filter_;
};

} // namespace envscope::ui
