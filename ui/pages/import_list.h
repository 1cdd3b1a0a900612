#pragma once

#include "core/model/scan.h"

#include <QWidget>

class QLineEdit;
class QSortFilterProxyModel;
class QStandardItemModel;
class QTreeView;

namespace envscope::ui {

/// Every import of an environment, frameworks and problems first, with a field to search them.
class ImportList : public QWidget {
    Q_OBJECT

public:
    ImportList();

    /// For the same environment as before, it keeps the search, the selection and the scroll position.
    void setReport(const EnvironmentReport& report);
    void focusSearch();

signals:
    void diagnosisWanted(const QString& module);
    void graphWanted(const QString& module);

private:
    /// The first in the list if none is selected; empty if the list is.
    QString currentModule() const;

    QString environment_;
    QLineEdit* search_;
    QStandardItemModel* model_;
    QSortFilterProxyModel* filter_;
    QTreeView* view_;
};

} // namespace envscope::ui
