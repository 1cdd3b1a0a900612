#pragma once

#include "core/model/scan.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace envscope::ui {

class Line;

/// Chooses which of an environment's frameworks is shown, an import order to try, or a real run.
class ImportBar : public QWidget {
    Q_OBJECT

public:
    ImportBar();

    /// Lists the report's processes, and returns the import to show: the one that the user chose, or else the
    /// one that fares worst.
    size_t offer(const EnvironmentReport& report);
    void reset();
    void setReplayable(bool isReplayable);
    void setConfirmable(bool isConfirmable);
    void complain(const QString& message);

signals:
    void importChosen(size_t import);
    void confirmationWanted();
    /// Empty when the field is cleared.
    void orderEntered(const QStringList& modules);

private:
    void enterOrder();

    QComboBox* choice_;
    QLineEdit* order_;
    Line* complaint_;
    QPushButton* try_;
    QPushButton* confirm_;
    QString chosenModule_;
};

} // namespace envscope::ui
